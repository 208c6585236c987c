language: java
package: org.owasp.encoder:encoder
imports: [org.owasp.encoder]
concepts:
  - concept: html.escaped
    call:
      - org.owasp.encoder.Encode.{forHtml,forHtmlContent,forHtmlAttribute,forHtmlUnquotedAttribute}
      - org.owasp.encoder.Encode.{forXml,forXmlContent,forXmlAttribute,forCssString,forCssUrl,forUri}
  - { concept: url.escaped, call: [org.owasp.encoder.Encode.forUriComponent] }
