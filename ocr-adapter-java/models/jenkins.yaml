language: java
package: org.jenkins-ci.main:jenkins-core
imports: [hudson]
concepts:
  - concept: html.content
    call: ["hudson.util.FormValidation.{okWithMarkup,warningWithMarkup,errorWithMarkup}"]
    position: 0
  - { concept: html.escaped, call: ["hudson.Util.{escape,xmlEscape}"] }
