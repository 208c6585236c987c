language: java
package:
  - jakarta.servlet:jakarta.servlet-api
  - javax.servlet:javax.servlet-api
imports: [jakarta.servlet, javax.servlet]
returns:
  jakarta.servlet.ServletRequest.getParameter: java.lang.String
  jakarta.servlet.http.HttpServletRequest.{getHeader,getQueryString,getRequestURI}: java.lang.String
  jakarta.servlet.http.HttpServletRequest.{getPathInfo,getServletPath}: java.lang.String
  jakarta.servlet.http.HttpServletRequest.getSession: jakarta.servlet.http.HttpSession
  jakarta.servlet.http.HttpServletRequest.getPart: jakarta.servlet.http.Part
  jakarta.servlet.ServletResponse.getWriter: java.io.PrintWriter
  jakarta.servlet.ServletResponse.getOutputStream: jakarta.servlet.ServletOutputStream
extends:
  jakarta.servlet.http.HttpServletRequest: jakarta.servlet.ServletRequest
  jakarta.servlet.ServletRequestWrapper: jakarta.servlet.ServletRequest
  javax.servlet.ServletRequestWrapper: jakarta.servlet.ServletRequest
  javax.servlet.ServletRequest: jakarta.servlet.ServletRequest
  javax.servlet.http.HttpServletRequest: jakarta.servlet.http.HttpServletRequest
  jakarta.servlet.http.HttpServletRequestWrapper: jakarta.servlet.http.HttpServletRequest
  javax.servlet.http.HttpServletRequestWrapper: jakarta.servlet.http.HttpServletRequest
  jakarta.servlet.http.HttpServletResponse: jakarta.servlet.ServletResponse
  jakarta.servlet.ServletResponseWrapper: jakarta.servlet.ServletResponse
  javax.servlet.ServletResponseWrapper: jakarta.servlet.ServletResponse
  javax.servlet.ServletResponse: jakarta.servlet.ServletResponse
  javax.servlet.http.HttpServletResponse: jakarta.servlet.http.HttpServletResponse
  jakarta.servlet.http.HttpServletResponseWrapper: jakarta.servlet.http.HttpServletResponse
  javax.servlet.http.HttpServletResponseWrapper: jakarta.servlet.http.HttpServletResponse
  javax.servlet.http.HttpSession: jakarta.servlet.http.HttpSession
  javax.servlet.http.Cookie: jakarta.servlet.http.Cookie
  javax.servlet.http.Part: jakarta.servlet.http.Part
  # It is no writer, but it prints like one.
  jakarta.servlet.ServletOutputStream: java.io.PrintWriter
  javax.servlet.ServletOutputStream: java.io.PrintWriter
concepts:
  - concept: rpc.request
    parameter_of_method:
      - jakarta.servlet.http.HttpServlet.{doGet,doPost,doPut,doDelete}
      - javax.servlet.http.HttpServlet.{doGet,doPost,doPut,doDelete}
    position: 0
  - concept: remote-input
    call:
      - jakarta.servlet.ServletRequest.{getParameter,getParameterValues,getParameterMap,getParameterNames}
      - jakarta.servlet.ServletRequest.{getInputStream,getReader,getServerName}
      - jakarta.servlet.http.HttpServletRequest.{getHeader,getHeaders,getHeaderNames,getCookies,getPart,getParts}
      - jakarta.servlet.http.HttpServletRequest.{getQueryString,getRequestURI,getRequestURL,getPathInfo,getServletPath}
      - jakarta.servlet.http.HttpServletRequest.{getRequestedSessionId,getRemoteUser}
      - jakarta.servlet.http.Part.{getSubmittedFileName,getInputStream,getHeader}
  - concept: request.path
    call: ["jakarta.servlet.http.HttpServletRequest.{getRequestURI,getRequestURL,getPathInfo,getServletPath}"]
  - { concept: request.host, call: [jakarta.servlet.ServletRequest.getServerName] }
  - { concept: request.structured, call: [jakarta.servlet.ServletRequest.getParameterMap] }
  - { concept: request.store-put, call: [jakarta.servlet.ServletRequest.setAttribute], position: 0 }
  - { concept: request.store-get, call: [jakarta.servlet.ServletRequest.getAttribute], position: 0 }
  - concept: value.nullable
    call:
      - jakarta.servlet.ServletRequest.getParameter
      - jakarta.servlet.http.HttpServletRequest.{getHeader,getCookies,getQueryString}
  - { concept: file.path, call: [jakarta.servlet.http.Part.write], position: 0 }
  - { concept: response.writer, call: ["jakarta.servlet.ServletResponse.{getWriter,getOutputStream}"] }
  - { concept: response.type, call: [jakarta.servlet.ServletResponse.setContentType], position: 0 }
  - { concept: response.header, call: ["jakarta.servlet.http.HttpServletResponse.{setHeader,addHeader}"], position: 1 }
  - { concept: redirect.url, call: [jakarta.servlet.http.HttpServletResponse.sendRedirect], position: 0 }
  - { concept: reply.error, call: [jakarta.servlet.http.HttpServletResponse.sendError] }
  - concept: session.entry
    call: ["jakarta.servlet.http.HttpSession.{setAttribute,putValue}"]
    position: 0
    onward: true
  - { concept: cookie.secure, call: [jakarta.servlet.http.Cookie.setSecure], position: 0 }
  - concept: route
    call:
      - jakarta.servlet.annotation.WebServlet
      - javax.servlet.annotation.WebServlet
