language: javascript
package: h3
imports: [h3]
concepts:
  - concept: remote-input
    call:
      - h3.{getQuery,getRouterParam,getRouterParams,readBody,readRawBody,readFormData,readMultipartFormData}
      - h3.{getHeader,getHeaders,getRequestHeader,getCookie,parseCookies,getRequestURL,getRequestHost}
  - { concept: request.structured, call: [h3.readBody] }
  - { concept: request.path, call: [h3.getRequestURL] }
  - { concept: request.host, call: [h3.getRequestHost] }
  - { concept: redirect.url, call: [h3.sendRedirect], position: 1 }
  - { concept: http.url, call: ["h3.{proxyRequest,sendProxy}"], position: 1 }
  - { concept: response.header, call: ["h3.{setHeader,setResponseHeader}"], position: 2 }
  - { concept: cookie.secure, call: [h3.setCookie], option: secure }
