language: java
package: org.apache.commons:commons-text
imports: [org.apache.commons.text]
behaviours:
  derive: [org.apache.commons.text.StringSubstitutor.replace]
concepts:
  - concept: html.escaped
    call: ["org.apache.commons.text.StringEscapeUtils.{escapeHtml3,escapeHtml4,escapeXml10,escapeXml11}"]
