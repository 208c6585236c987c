language: java
package:
  - jakarta.servlet.jsp:jakarta.servlet.jsp-api
  - javax.servlet.jsp:javax.servlet.jsp-api
imports: [jakarta.servlet.jsp, javax.servlet.jsp]
returns:
  jakarta.servlet.jsp.JspContext.getOut: jakarta.servlet.jsp.JspWriter
  jakarta.servlet.jsp.PageContext.getRequest: jakarta.servlet.ServletRequest
  jakarta.servlet.jsp.tagext.TagSupport.pageContext: jakarta.servlet.jsp.PageContext
  javax.servlet.jsp.tagext.TagSupport.pageContext: jakarta.servlet.jsp.PageContext
  jakarta.servlet.jsp.tagext.SimpleTagSupport.getJspContext: jakarta.servlet.jsp.JspContext
  javax.servlet.jsp.tagext.SimpleTagSupport.getJspContext: jakarta.servlet.jsp.JspContext
extends:
  jakarta.servlet.jsp.PageContext: jakarta.servlet.jsp.JspContext
  javax.servlet.jsp.JspContext: jakarta.servlet.jsp.JspContext
  javax.servlet.jsp.PageContext: jakarta.servlet.jsp.PageContext
  javax.servlet.jsp.JspWriter: jakarta.servlet.jsp.JspWriter
  jakarta.servlet.jsp.tagext.BodyTagSupport: jakarta.servlet.jsp.tagext.TagSupport
  javax.servlet.jsp.tagext.BodyTagSupport: javax.servlet.jsp.tagext.TagSupport
concepts:
  - { concept: html.content, call: ["jakarta.servlet.jsp.JspWriter.{print,println,write,append}"], position: 0 }
