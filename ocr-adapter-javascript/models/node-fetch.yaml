language: javascript
package: [node-fetch, cross-fetch]
imports: [node-fetch, cross-fetch]
concepts:
  - { concept: http.url, call: [node-fetch, cross-fetch, cross-fetch.fetch], position: 0 }
  - { concept: network.call, call: [node-fetch, cross-fetch, cross-fetch.fetch] }
