language: javascript
package: ofetch
imports: [ofetch]
concepts:
  - { concept: http.url, call: ["ofetch.{ofetch,$fetch}"], position: 0 }
  - { concept: network.call, call: ["ofetch.{ofetch,$fetch}"] }
