language: python
package: twisted
imports: [twisted]
parameters:
  - { named: ["{request,req}"], types: [web.Request] }
extends:
  twisted.web.server.Request: web.Request
  twisted.web.http.Request: web.Request
concepts:
  - { concept: web.server, call: [twisted.web.server.Site] }
  - { concept: remote-input, call: ["*.{getHeader,getCookie,getAllHeaders}"] }
  - { concept: response.header, call: ["*.setHeader"], position: 1, keyword: value }
  - { concept: redirect.url, call: [twisted.web.util.redirectTo], position: 0, keyword: URL }
  - concept: redirect.url
    call:
      - twisted.web.util.Redirect
      - twisted.web.server.Request.redirect
      - twisted.web.http.Request.redirect
    position: 0
    keyword: url
  - { concept: file.path, call: [twisted.web.static.File], position: 0, keyword: path }
  - { concept: http.url, call: [twisted.web.client.Agent.request], position: 1, keyword: uri }
