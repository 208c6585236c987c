language: javascript
package: got
imports: [got]
returns:
  got.extend: got.Got
extends:
  got: got.Got
  got.got: got.Got
concepts:
  - concept: http.url
    call:
      - got
      - got.got
      - got.Got.{get,post,put,patch,delete,head,stream}
    position: 0
  - concept: network.call
    call:
      - got
      - got.Got.{get,post,put,patch,delete,head}
  - concept: tls.verify
    call:
      - got
      - got.Got.{get,post,put,patch,delete,extend}
    option: https.rejectUnauthorized
