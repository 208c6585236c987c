language: javascript
package: ky
imports: [ky]
concepts:
  - concept: http.url
    call:
      - ky
      - ky.{get,post,put,patch,delete,head}
    position: 0
  - concept: network.call
    call:
      - ky
      - ky.{get,post,put,patch,delete,head}
