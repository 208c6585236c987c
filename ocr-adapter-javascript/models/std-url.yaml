language: javascript
imports: [url, querystring]
behaviours:
  concat: ["url.{URL,resolve}"]
concepts:
  - concept: url.escaped
    call:
      - url.URLSearchParams.toString
      - querystring.{stringify,escape}
