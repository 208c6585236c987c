language: java
package: org.apache.struts:struts2-core
imports: [org.apache.struts2, com.opensymphony.xwork2]
returns:
  org.apache.struts2.ServletActionContext.getRequest: jakarta.servlet.http.HttpServletRequest
  org.apache.struts2.ActionContext.getServletRequest: jakarta.servlet.http.HttpServletRequest
  org.apache.struts2.ServletActionContext.getResponse: jakarta.servlet.http.HttpServletResponse
  org.apache.struts2.ActionContext.getServletResponse: jakarta.servlet.http.HttpServletResponse
  org.apache.struts2.ActionContext.getContext: org.apache.struts2.ActionContext
  org.apache.struts2.ActionContext.getValueStack: org.apache.struts2.util.ValueStack
extends:
  # The names before version 7.
  com.opensymphony.xwork2.ActionContext: org.apache.struts2.ActionContext
  com.opensymphony.xwork2.util.ValueStack: org.apache.struts2.util.ValueStack
  com.opensymphony.xwork2.util.TextParseUtil: org.apache.struts2.util.TextParseUtil
concepts:
  - concept: remote-input
    call:
      - org.apache.struts2.ActionContext.getParameters
      - org.apache.struts2.dispatcher.multipart.UploadedFile.getOriginalName
  - { concept: remote-input, parameter_of: [org.apache.struts2.interceptor.parameter.StrutsParameter] }
  - concept: code.text
    call:
      - org.apache.struts2.util.ValueStack.{findValue,findString,setValue}
      - org.apache.struts2.util.TextParseUtil.translateVariables
    position: 0
