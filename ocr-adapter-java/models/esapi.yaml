language: java
package: org.owasp.esapi:esapi
imports: [org.owasp.esapi]
returns:
  org.owasp.esapi.ESAPI.encoder: org.owasp.esapi.Encoder
  org.owasp.esapi.reference.DefaultEncoder.getInstance: org.owasp.esapi.Encoder
extends:
  org.owasp.esapi.reference.DefaultEncoder: org.owasp.esapi.Encoder
behaviours:
  derive: ["org.owasp.esapi.Encoder.{canonicalize,decodeForHTML,decodeFromURL,decodeFromBase64}"]
concepts:
  # Unlike other libraries' encoders for scripts, this one escapes `<` too.
  - concept: html.escaped
    call:
      - org.owasp.esapi.Encoder.{encodeForHTML,encodeForHTMLAttribute,encodeForXML}
      - org.owasp.esapi.Encoder.{encodeForXMLAttribute,encodeForJavaScript}
  - { concept: url.escaped, call: [org.owasp.esapi.Encoder.encodeForURL] }
  - { concept: sql.escaped, call: [org.owasp.esapi.Encoder.encodeForSQL] }
  - { concept: shell.escaped, call: [org.owasp.esapi.Encoder.encodeForOS] }
  - { concept: ldap.escaped, call: [org.owasp.esapi.Encoder.encodeForLDAP] }
  - { concept: xpath.escaped, call: [org.owasp.esapi.Encoder.encodeForXPath] }
