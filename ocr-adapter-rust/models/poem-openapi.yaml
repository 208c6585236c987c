language: rust
package: poem-openapi
imports: [poem_openapi]
concepts:
  - concept: remote-input
    parameter:
      - poem_openapi.param.{Query,Path,Header,Cookie}
      - poem_openapi.payload.{Json,Form,PlainText,Xml,Yaml,Binary}
  - { concept: html.content, call: [poem_openapi.payload.Html], position: 0 }
