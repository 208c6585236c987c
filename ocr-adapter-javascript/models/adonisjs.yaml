language: javascript
package: "@adonisjs/core"
imports: ["@adonisjs/core"]
returns:
  "@adonisjs/core/http.HttpContext.request": "@adonisjs/core/http.Request"
  "@adonisjs/core/http.HttpContext.response": "@adonisjs/core/http.Response"
concepts:
  - { concept: remote-input, value: ["@adonisjs/core/http.HttpContext.params"] }
  - concept: remote-input
    call:
      - "@adonisjs/core/http.Request.{input,all,body,qs,only,except,param,params,header,headers,raw,url,completeUrl}"
  - { concept: request.structured, call: ["@adonisjs/core/http.Request.{input,all,body,qs}"] }
  - { concept: request.path, call: ["@adonisjs/core/http.Request.{url,completeUrl}"] }
  - { concept: response.body, call: ["@adonisjs/core/http.Response.send"], position: 0 }
  - { concept: redirect.url, call: ["@adonisjs/core/http.Response.redirect"], position: 0 }
  - { concept: file.path, call: ["@adonisjs/core/http.Response.{download,attachment}"], position: 0 }
