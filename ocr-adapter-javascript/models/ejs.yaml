language: javascript
package: ejs
imports: [ejs]
concepts:
  - { concept: code.text, call: ["ejs.{compile,render}"], position: 0 }
  - { concept: template.name, call: [ejs.renderFile], position: 0 }
  - { concept: template.data, call: [ejs.renderFile], position: 1 }
  - { concept: html.escaped, call: [ejs.escapeXML] }
