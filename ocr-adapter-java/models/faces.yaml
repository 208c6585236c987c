language: java
package:
  - jakarta.faces:jakarta.faces-api
  - javax.faces:javax.faces-api
imports: [jakarta.faces, javax.faces]
returns:
  jakarta.faces.context.FacesContext.getCurrentInstance: jakarta.faces.context.FacesContext
  jakarta.faces.context.FacesContext.getExternalContext: jakarta.faces.context.ExternalContext
extends:
  javax.faces.context.FacesContext: jakarta.faces.context.FacesContext
  javax.faces.context.ExternalContext: jakarta.faces.context.ExternalContext
concepts:
  - concept: remote-input
    call:
      - jakarta.faces.context.ExternalContext.{getRequestParameterMap,getRequestParameterValuesMap}
      - jakarta.faces.context.ExternalContext.{getRequestHeaderMap,getRequestCookieMap,getRequestPathInfo}
  - { concept: request.path, call: [jakarta.faces.context.ExternalContext.getRequestPathInfo] }
  - { concept: redirect.url, call: [jakarta.faces.context.ExternalContext.redirect], position: 0 }
