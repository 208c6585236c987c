language: go
package: github.com/lestrrat-go/libxml2
imports: [github.com/lestrrat-go/libxml2]
returns:
  github.com/lestrrat-go/libxml2/parser.New: github.com/lestrrat-go/libxml2/parser.Parser
concepts:
  - concept: xml.document
    call:
      - github.com/lestrrat-go/libxml2.{Parse,ParseString,ParseReader}
      - github.com/lestrrat-go/libxml2/parser.Parser.{Parse,ParseString,ParseReader}
    position: 0
  - { concept: xml.open-by-default, value: [github.com/lestrrat-go/libxml2/parser.XMLParseNoEnt] }
