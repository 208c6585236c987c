language: java
package: org.springframework:spring-webmvc
imports: [org.springframework.web.servlet, org.springframework.web.bind]
returns:
  org.springframework.web.servlet.ModelAndView.{addObject,addAllObjects}: org.springframework.web.servlet.ModelAndView
  org.springframework.web.servlet.function.RouterFunctions.route:
    org.springframework.web.servlet.function.RouterFunctions.Builder
  org.springframework.web.servlet.function.ServerRequest.servletRequest: jakarta.servlet.http.HttpServletRequest
builders:
  - org.springframework.web.servlet.function.RouterFunctions.Builder
parameters:
  - callback_of:
      - org.springframework.web.servlet.function.RouterFunctions.route
      - org.springframework.web.servlet.function.RouterFunctions.Builder.{GET,POST,PUT,PATCH,DELETE}
    types: [org.springframework.web.servlet.function.ServerRequest]
concepts:
  - concept: remote-input
    call:
      - org.springframework.web.servlet.function.ServerRequest.{param,params,pathVariable,pathVariables}
      - org.springframework.web.servlet.function.ServerRequest.{headers,cookies,body,multipartData,path,uri}
  - { concept: request.path, call: ["org.springframework.web.servlet.function.ServerRequest.{path,uri}"] }
  - concept: route
    call: ["org.springframework.web.servlet.function.RouterFunctions.Builder.{GET,POST,PUT,PATCH,DELETE}"]
  - concept: redirect.url
    call:
      - org.springframework.web.servlet.view.RedirectView
      - org.springframework.web.servlet.view.RedirectView.setUrl
      - org.springframework.web.servlet.function.ServerResponse.{seeOther,temporaryRedirect,permanentRedirect}
    position: 0
  - { concept: html.page, call: [org.springframework.web.servlet.ModelAndView] }
  - concept: template.name
    call:
      - org.springframework.web.servlet.ModelAndView
      - org.springframework.web.servlet.ModelAndView.setViewName
    position: 0
  # Only where the handler does not answer with a body.
  - concept: template.name
    result_of:
      - org.springframework.web.bind.annotation.{RequestMapping,GetMapping,PostMapping}
      - org.springframework.web.bind.annotation.{PutMapping,PatchMapping,DeleteMapping}
  - { concept: template.data, call: [org.springframework.web.servlet.ModelAndView.addObject] }
  - { concept: template.data, call: [org.springframework.web.servlet.ModelAndView.addAllObjects], position: 0 }
  - { concept: template.data, call: [org.springframework.web.servlet.ModelAndView], position: 1, onward: true }
