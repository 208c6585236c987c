language: java
package: org.kohsuke.stapler:stapler
imports: [org.kohsuke.stapler]
returns:
  org.kohsuke.stapler.Stapler.{getCurrentRequest,getCurrentRequest2}: org.kohsuke.stapler.StaplerRequest2
extends:
  org.kohsuke.stapler.StaplerRequest: org.kohsuke.stapler.StaplerRequest2
  org.kohsuke.stapler.StaplerRequest2: jakarta.servlet.http.HttpServletRequest
  org.kohsuke.stapler.StaplerResponse: org.kohsuke.stapler.StaplerResponse2
  org.kohsuke.stapler.StaplerResponse2: jakarta.servlet.http.HttpServletResponse
concepts:
  - { concept: remote-input, parameter: ["org.kohsuke.stapler.{QueryParameter,Header}"] }
  - { concept: remote-input, call: ["org.kohsuke.stapler.StaplerRequest2.{getRestOfPath,getSubmittedForm,getReferer}"] }
  - { concept: request.path, call: [org.kohsuke.stapler.StaplerRequest2.getRestOfPath] }
  - { concept: request.referrer, call: [org.kohsuke.stapler.StaplerRequest2.getReferer] }
  - { concept: html.content, call: ["org.kohsuke.stapler.HttpResponses.{html,literalHtml}"], position: 0 }
  - concept: redirect.url
    call:
      - org.kohsuke.stapler.HttpRedirect
      - org.kohsuke.stapler.HttpResponses.redirectTo
      - org.kohsuke.stapler.StaplerResponse2.sendRedirect2
    position: 0
