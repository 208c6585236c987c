language: java
package: org.mozilla:rhino
imports: [org.mozilla.javascript]
returns:
  org.mozilla.javascript.Context.enter: org.mozilla.javascript.Context
concepts:
  - { concept: code.text, call: [org.mozilla.javascript.Context.compileString], position: 0 }
  - { concept: code.text, call: ["org.mozilla.javascript.Context.{evaluateString,evaluateReader}"], position: 1 }
