language: go
package: [github.com/antchfx/xpath, github.com/antchfx/xmlquery, github.com/antchfx/htmlquery]
imports: [github.com/antchfx]
concepts:
  - { concept: xpath.query, call: ["github.com/antchfx/xpath.{Compile,MustCompile}"], position: 0 }
  - concept: xpath.query
    call:
      - github.com/antchfx/xpath.Select
      - github.com/antchfx/xmlquery.{Find,FindOne,FindEach,Query,QueryAll}
      - github.com/antchfx/htmlquery.{Find,FindOne,Query,QueryAll}
    position: 1
  - concept: http.url
    call: [github.com/antchfx/xmlquery.LoadURL, github.com/antchfx/htmlquery.LoadURL]
    position: 0
  - { concept: file.path, call: [github.com/antchfx/htmlquery.LoadDoc], position: 0 }
