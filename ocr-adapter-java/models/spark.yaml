language: java
package: com.sparkjava:spark-core
imports: [spark]
returns:
  spark.Request.raw: jakarta.servlet.http.HttpServletRequest
  spark.Response.raw: jakarta.servlet.http.HttpServletResponse
  spark.Service.ignite: spark.Service
parameters:
  - callback_of:
      - spark.Spark.{get,post,put,patch,delete,before,after}
      - spark.Service.{get,post,put,patch,delete,before,after}
    types: [spark.Request, spark.Response]
concepts:
  - concept: remote-input
    call:
      - spark.Request.{params,splat,queryParams,queryParamOrDefault,queryParamsValues,queryMap,queryString}
      - spark.Request.{body,bodyAsBytes,headers,cookie,cookies,userAgent,pathInfo,uri,url,host}
  - { concept: request.path, call: ["spark.Request.{pathInfo,uri,url}"] }
  - { concept: request.host, call: [spark.Request.host] }
  - concept: route
    call:
      - spark.Spark.{get,post,put,patch,delete}
      - spark.Service.{get,post,put,patch,delete}
  - { concept: response.body, call: [spark.Response.body], position: 0 }
  - { concept: response.type, call: [spark.Response.type], position: 0 }
  - { concept: response.header, call: [spark.Response.header], position: 1 }
  - { concept: redirect.url, call: [spark.Response.redirect], position: 0 }
  - { concept: template.data, call: [spark.ModelAndView], position: 0 }
  - { concept: template.name, call: [spark.ModelAndView], position: 1 }
