language: javascript
package: superagent
imports: [superagent]
returns:
  superagent.{get,post,put,patch,delete,head}: superagent.Request
builders: [superagent.Request]
concepts:
  - { concept: http.url, call: ["superagent.{get,post,put,patch,delete,head}"], position: 0 }
  - { concept: network.call, call: ["superagent.{get,post,put,patch,delete,head}"] }
  - { concept: tls.unverified, call: [superagent.Request.disableTLSCerts] }
