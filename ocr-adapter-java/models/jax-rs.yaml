language: java
package:
  - jakarta.ws.rs:jakarta.ws.rs-api
  - javax.ws.rs:javax.ws.rs-api
imports: [jakarta.ws.rs, javax.ws.rs]
returns:
  jakarta.ws.rs.core.Response.{ok,status,accepted,created,noContent}: jakarta.ws.rs.core.Response.ResponseBuilder
  jakarta.ws.rs.core.Response.{serverError,seeOther,temporaryRedirect}: jakarta.ws.rs.core.Response.ResponseBuilder
  jakarta.ws.rs.core.Response.ResponseBuilder.build: jakarta.ws.rs.core.Response
  jakarta.ws.rs.container.ContainerRequestContext.getUriInfo: jakarta.ws.rs.core.UriInfo
  jakarta.ws.rs.client.ClientBuilder.{newClient,build}: jakarta.ws.rs.client.Client
  jakarta.ws.rs.client.ClientBuilder.newBuilder: jakarta.ws.rs.client.ClientBuilder
extends:
  javax.ws.rs.core.Response: jakarta.ws.rs.core.Response
  javax.ws.rs.core.Response.ResponseBuilder: jakarta.ws.rs.core.Response.ResponseBuilder
  javax.ws.rs.core.UriInfo: jakarta.ws.rs.core.UriInfo
  javax.ws.rs.core.HttpHeaders: jakarta.ws.rs.core.HttpHeaders
  javax.ws.rs.container.ContainerRequestContext: jakarta.ws.rs.container.ContainerRequestContext
  javax.ws.rs.client.Client: jakarta.ws.rs.client.Client
  javax.ws.rs.client.ClientBuilder: jakarta.ws.rs.client.ClientBuilder
builders:
  - jakarta.ws.rs.core.Response.ResponseBuilder
  - jakarta.ws.rs.client.ClientBuilder
concepts:
  - concept: remote-input
    call:
      - jakarta.ws.rs.core.UriInfo.{getQueryParameters,getPathParameters,getPath,getPathSegments,getRequestUri}
      - jakarta.ws.rs.core.HttpHeaders.{getHeaderString,getRequestHeader,getRequestHeaders,getCookies}
      - jakarta.ws.rs.container.ContainerRequestContext.{getHeaderString,getHeaders,getCookies,getEntityStream}
  - concept: remote-input
    parameter:
      - jakarta.ws.rs.{QueryParam,PathParam,FormParam,HeaderParam,CookieParam,MatrixParam,BeanParam}
      - javax.ws.rs.{QueryParam,PathParam,FormParam,HeaderParam,CookieParam,MatrixParam,BeanParam}
  - concept: remote-input
    parameter_of:
      - jakarta.ws.rs.{GET,POST,PUT,PATCH,DELETE}
      - javax.ws.rs.{GET,POST,PUT,PATCH,DELETE}
  - { concept: request.path, call: ["jakarta.ws.rs.core.UriInfo.{getPath,getRequestUri}"] }
  - { concept: request.store-put, call: [jakarta.ws.rs.container.ContainerRequestContext.setProperty], position: 0 }
  - { concept: request.store-get, call: [jakarta.ws.rs.container.ContainerRequestContext.getProperty], position: 0 }
  - concept: route
    call:
      - jakarta.ws.rs.{GET,POST,PUT,PATCH,DELETE}
      - javax.ws.rs.{GET,POST,PUT,PATCH,DELETE}
  - concept: response.body
    result_of:
      - jakarta.ws.rs.{GET,POST,PUT,PATCH,DELETE}
      - javax.ws.rs.{GET,POST,PUT,PATCH,DELETE}
  - concept: response.body
    call:
      - jakarta.ws.rs.core.Response.ok
      - jakarta.ws.rs.core.Response.ResponseBuilder.entity
    position: 0
  - { concept: response.header, call: [jakarta.ws.rs.core.Response.ResponseBuilder.header], position: 1 }
  - concept: redirect.url
    call:
      - jakarta.ws.rs.core.Response.{seeOther,temporaryRedirect}
      - jakarta.ws.rs.core.Response.ResponseBuilder.location
    position: 0
  - { concept: http.url, call: [jakarta.ws.rs.client.Client.target], position: 0 }
  - { concept: tls.host-verifier, call: [jakarta.ws.rs.client.ClientBuilder.hostnameVerifier], position: 0 }
