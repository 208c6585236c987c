language: javascript
package: needle
imports: [needle]
concepts:
  - { concept: http.url, call: ["needle.{get,post,put,patch,delete,head}"], position: 0 }
  - { concept: http.url, call: [needle, needle.request], position: 1 }
  - concept: tls.verify
    call:
      - needle
      - needle.{get,post,put,request,defaults}
    option: rejectUnauthorized
