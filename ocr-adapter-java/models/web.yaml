language: java
returns:
  jakarta.servlet.ServletRequest.getSession: jakarta.servlet.http.HttpSession
  jakarta.servlet.ServletResponse.getWriter: java.io.PrintWriter
  jakarta.servlet.ServletResponse.getOutputStream: java.io.PrintWriter
  java.io.PrintWriter.{append,printf,format}: java.io.PrintWriter
  org.springframework.http.ResponseEntity.{ok,status,created,accepted,badRequest,unprocessableEntity,internalServerError}: org.springframework.http.ResponseEntity.BodyBuilder
  org.springframework.http.ResponseEntity.BodyBuilder.{body,build}: org.springframework.http.ResponseEntity
  org.springframework.http.ResponseCookie.from: org.springframework.http.ResponseCookie.ResponseCookieBuilder
  org.springframework.http.ResponseCookie.ResponseCookieBuilder.build: org.springframework.http.ResponseCookie
  "{javax,jakarta}.ws.rs.core.Response.{ok,status,accepted,serverError}": jakarta.ws.rs.core.Response.ResponseBuilder
  jakarta.ws.rs.core.Response.ResponseBuilder.build: jakarta.ws.rs.core.Response
extends:
  org.springframework.web.{multipart.MultipartHttpServletRequest,util.ContentCachingRequestWrapper}: jakarta.servlet.ServletRequest
  "{javax,jakarta}.servlet.http.{HttpServletRequest,HttpServletRequestWrapper}": jakarta.servlet.ServletRequest
  "{javax.servlet.ServletRequest,org.springframework.web.context.request.WebRequest}": jakarta.servlet.ServletRequest
  "{javax.servlet.ServletResponse,javax.servlet.http.HttpServletResponse,jakarta.servlet.http.HttpServletResponse}": jakarta.servlet.ServletResponse
  "{javax,jakarta}.servlet.ServletOutputStream": java.io.PrintWriter
  javax.servlet.http.HttpSession: jakarta.servlet.http.HttpSession
  javax.servlet.http.Cookie: jakarta.servlet.http.Cookie
builders:
  - org.springframework.http.{ResponseEntity.BodyBuilder,ResponseCookie.ResponseCookieBuilder}
  - jakarta.ws.rs.core.Response.ResponseBuilder
concepts:
  - concept: credential
    call: ["com.auth0.jwt.algorithms.Algorithm.HMAC{256,384,512}", io.jsonwebtoken.security.Keys.hmacShaKeyFor]
    position: 0

  - concept: remote-input
    call:
      - jakarta.servlet.ServletRequest.{getParameter*,getHeader*,getCookies,getQueryString,getRequestURI,getRequestURL,getPathInfo,getInputStream,getReader,getPart,getParts,getRequestedSessionId,getRemoteUser}
      - org.springframework.web.multipart.MultipartFile.getOriginalFilename
      - org.springframework.web.reactive.function.server.ServerRequest.{queryParam,queryParams,pathVariable}
      - "{javax,jakarta}.ws.rs.core.UriInfo.{getQueryParameters,getPathParameters}"
      - "{javax,jakarta}.ws.rs.core.HttpHeaders.{getHeaderString,getRequestHeader,getRequestHeaders,getCookies}"
      - "{javax,jakarta}.ws.rs.container.ContainerRequestContext.{getHeaderString,getHeaders,getCookies,getEntityStream}"
    parameter:
      - org.springframework.web.bind.annotation.{RequestParam,PathVariable,RequestBody,RequestHeader,CookieValue,RequestPart,ModelAttribute,MatrixVariable}
      - "{javax,jakarta}.ws.rs.{QueryParam,PathParam,FormParam,HeaderParam,CookieParam,MatrixParam,BeanParam}"
    parameter_of:
      - &mappings org.springframework.web.bind.annotation.{Request,Get,Post,Put,Patch,Delete}Mapping
      - &methods "{javax,jakarta}.ws.rs.{GET,POST,PUT,PATCH,DELETE}"
  - concept: value.nullable
    call: ["jakarta.servlet.ServletRequest.{getParameter,getHeader,getCookies,getQueryString}"]

  - { concept: response.writer, call: ["jakarta.servlet.ServletResponse.{getWriter,getOutputStream}"] }
  - { concept: writer.text, call: ["java.io.PrintWriter.{print,println,printf,format,write,append}"], position: 0, onward: true }
  - { concept: response.body, result_of: [*mappings, *methods] }
  - concept: response.body
    call:
      - org.springframework.http.ResponseEntity.{ok,BodyBuilder.body}
      - "{javax,jakarta}.ws.rs.core.Response.ok"
      - jakarta.ws.rs.core.Response.ResponseBuilder.entity
    position: 0
  - { concept: response.type, call: [jakarta.servlet.ServletResponse.setContentType], position: 0 }
  - concept: html.escaped
    call:
      - org.springframework.web.util.HtmlUtils.htmlEscape*
      - org.apache.commons.{lang,lang3,text}.StringEscapeUtils.{escapeHtml*,escapeXml*,escapeEcmaScript,escapeJavaScript}
      - org.owasp.encoder.Encode.for*
      - org.jsoup.Jsoup.clean
      - "*.{encodeForHTML,encodeForHTMLAttribute,encodeForJavaScript,encodeForXML,sanitize}"
  - concept: redirect.url
    call: [jakarta.servlet.ServletResponse.sendRedirect, org.springframework.web.servlet.view.RedirectView, "{javax,jakarta}.ws.rs.core.Response.{seeOther,temporaryRedirect}"]
    position: 0
  - { concept: response.header, call: ["jakarta.servlet.ServletResponse.{setHeader,addHeader}"], position: 1 }
  - { concept: session.entry, call: ["jakarta.servlet.http.HttpSession.{setAttribute,putValue}"], position: 0, onward: true }
  - { concept: cookie.secure, call: [jakarta.servlet.http.Cookie.setSecure, org.springframework.http.ResponseCookie.ResponseCookieBuilder.secure], position: 0 }

  - { concept: route, call: [*mappings, *methods] }
  - { concept: web.server, call: [org.springframework.boot.autoconfigure.SpringBootApplication] }
  - { concept: html.page, call: [org.springframework.web.servlet.ModelAndView], parameter: ["org.springframework.ui.{Model,ModelMap}"] }
  # Spring refuses a plain `*` together with credentials, but not the pattern.
  - { concept: cors.origin, call: ["*.{addAllowedOriginPattern,setAllowedOriginPatterns,allowedOriginPatterns}"], position: 0 }
  - { concept: cors.origin, call: &cross [org.springframework.web.bind.annotation.CrossOrigin], keyword: originPatterns }
  - { concept: cors.credentials, call: ["*.{setAllowCredentials,allowCredentials}"], position: 0 }
  - { concept: cors.credentials, call: *cross, keyword: allowCredentials }
  - { concept: jwt.unverified, call: ["*.{parseClaimsJwt,parseUnsecuredClaims,setSkipSignatureVerification}", com.auth0.jwt.algorithms.Algorithm.none] }
  - { concept: reply.error, call: [jakarta.servlet.ServletResponse.sendError, "*.onError"] }
