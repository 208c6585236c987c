language: java
package: com.googlecode.owasp-java-html-sanitizer:owasp-java-html-sanitizer
imports: [org.owasp.html]
returns:
  org.owasp.html.HtmlPolicyBuilder.toFactory: org.owasp.html.PolicyFactory
  org.owasp.html.PolicyFactory.and: org.owasp.html.PolicyFactory
  org.owasp.html.Sanitizers.{FORMATTING,BLOCKS,LINKS,IMAGES,STYLES,TABLES}: org.owasp.html.PolicyFactory
builders:
  - org.owasp.html.HtmlPolicyBuilder
behaviours:
  derive: [org.owasp.html.PolicyFactory.sanitize]
concepts:
  - { concept: html.escaped, call: [org.owasp.html.PolicyFactory.sanitize] }
