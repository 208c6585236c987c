language: java
package: org.springframework:spring-web
imports: [org.springframework.web, org.springframework.http]
returns:
  org.springframework.http.ResponseEntity.{ok,status,created}: org.springframework.http.ResponseEntity.BodyBuilder
  org.springframework.http.ResponseEntity.{accepted,badRequest}: org.springframework.http.ResponseEntity.BodyBuilder
  org.springframework.http.ResponseEntity.unprocessableEntity: org.springframework.http.ResponseEntity.BodyBuilder
  org.springframework.http.ResponseEntity.internalServerError: org.springframework.http.ResponseEntity.BodyBuilder
  org.springframework.http.ResponseEntity.BodyBuilder.{body,build}: org.springframework.http.ResponseEntity
  org.springframework.http.ResponseCookie.from: org.springframework.http.ResponseCookie.ResponseCookieBuilder
  org.springframework.http.ResponseCookie.ResponseCookieBuilder.build: org.springframework.http.ResponseCookie
  org.springframework.web.context.request.ServletRequestAttributes.getRequest: jakarta.servlet.http.HttpServletRequest
  org.springframework.web.context.request.ServletRequestAttributes.getResponse: jakarta.servlet.http.HttpServletResponse
  org.springframework.web.multipart.MultipartHttpServletRequest.getFile: org.springframework.web.multipart.MultipartFile
  org.springframework.web.server.ServerWebExchange.getRequest:
    org.springframework.http.server.reactive.ServerHttpRequest
  org.springframework.web.server.ServerWebExchange.getResponse:
    org.springframework.http.server.reactive.ServerHttpResponse
  org.springframework.http.server.reactive.ServerHttpResponse.getHeaders: org.springframework.http.HttpHeaders
  org.springframework.web.util.UriComponentsBuilder.{build,buildAndExpand}: org.springframework.web.util.UriComponents
  org.springframework.web.util.UriComponentsBuilder.toUriString: java.lang.String
extends:
  org.springframework.web.multipart.MultipartHttpServletRequest: jakarta.servlet.http.HttpServletRequest
  org.springframework.web.util.ContentCachingRequestWrapper: jakarta.servlet.http.HttpServletRequest
  org.springframework.web.context.request.NativeWebRequest: org.springframework.web.context.request.WebRequest
  org.springframework.web.context.request.ServletWebRequest: org.springframework.web.context.request.WebRequest
builders:
  - org.springframework.http.ResponseEntity.BodyBuilder
  - org.springframework.http.ResponseCookie.ResponseCookieBuilder
  - org.springframework.web.util.UriComponentsBuilder
behaviours:
  # The other parts of a URL do not change where it leads.
  derive: [org.springframework.web.util.UriComponentsBuilder.host]
concepts:
  - concept: remote-input
    parameter:
      - org.springframework.web.bind.annotation.{RequestParam,PathVariable,RequestBody,RequestHeader}
      - org.springframework.web.bind.annotation.{CookieValue,RequestPart,ModelAttribute,MatrixVariable}
  - concept: remote-input
    parameter_of:
      - org.springframework.web.bind.annotation.{RequestMapping,GetMapping,PostMapping}
      - org.springframework.web.bind.annotation.{PutMapping,PatchMapping,DeleteMapping}
  - concept: remote-input
    call:
      - org.springframework.web.context.request.WebRequest.{getParameter,getParameterValues,getParameterMap}
      - org.springframework.web.context.request.WebRequest.{getParameterNames,getHeader,getHeaderValues,getHeaderNames}
      - org.springframework.web.multipart.MultipartFile.{getOriginalFilename,getInputStream,getBytes}
      - org.springframework.http.codec.multipart.FilePart.filename
      - org.springframework.http.server.reactive.ServerHttpRequest.{getQueryParams,getHeaders}
      - org.springframework.http.server.reactive.ServerHttpRequest.{getCookies,getBody,getPath,getURI}
      - org.springframework.web.server.ServerWebExchange.{getFormData,getMultipartData}
      - org.springframework.web.bind.ServletRequestUtils.{getStringParameter,getRequiredStringParameter}
  - { concept: request.path, call: ["org.springframework.http.server.reactive.ServerHttpRequest.{getPath,getURI}"] }
  - { concept: value.nullable, call: ["org.springframework.web.context.request.WebRequest.{getParameter,getHeader}"] }
  - concept: route
    call:
      - org.springframework.web.bind.annotation.{RequestMapping,GetMapping,PostMapping}
      - org.springframework.web.bind.annotation.{PutMapping,PatchMapping,DeleteMapping}
  - concept: response.body
    result_of:
      - org.springframework.web.bind.annotation.{RequestMapping,GetMapping,PostMapping}
      - org.springframework.web.bind.annotation.{PutMapping,PatchMapping,DeleteMapping}
  - concept: response.body
    call:
      - org.springframework.http.ResponseEntity
      - org.springframework.http.ResponseEntity.ok
      - org.springframework.http.ResponseEntity.BodyBuilder.body
    position: 0
  - concept: response.header
    call:
      - org.springframework.http.ResponseEntity.BodyBuilder.header
      - org.springframework.http.HttpHeaders.{set,add}
    position: 1
  - concept: redirect.url
    call:
      - org.springframework.http.ResponseEntity.BodyBuilder.location
      - org.springframework.http.HttpHeaders.setLocation
    position: 0
  - concept: file.path
    call:
      - org.springframework.web.multipart.MultipartFile.transferTo
      - org.springframework.http.codec.multipart.FilePart.transferTo
    position: 0
  - concept: html.escaped
    call: ["org.springframework.web.util.HtmlUtils.{htmlEscape,htmlEscapeDecimal,htmlEscapeHex}"]
  # The encoders of a path and of a host leave `//host` as it is.
  - concept: url.escaped
    call:
      - org.springframework.web.util.UriUtils.{encode,encodePathSegment,encodeQuery,encodeQueryParam,encodeFragment}
  - concept: cookie.secure
    call: [org.springframework.http.ResponseCookie.ResponseCookieBuilder.secure]
    position: 0
  # Spring refuses a plain `*` together with credentials, but not the pattern.
  - { concept: cors.origin, call: [org.springframework.web.bind.annotation.CrossOrigin], keyword: originPatterns }
  - concept: cors.credentials
    call: [org.springframework.web.bind.annotation.CrossOrigin]
    keyword: allowCredentials
