language: javascript
package: pug
imports: [pug]
concepts:
  - { concept: code.text, call: ["pug.{compile,render}"], position: 0 }
  - { concept: template.name, call: ["pug.{renderFile,compileFile}"], position: 0 }
  - { concept: template.data, call: [pug.renderFile], position: 1 }
