language: javascript
package: shelljs
imports: [shelljs]
concepts:
  - { concept: shell.command, call: [shelljs.exec], position: 0 }
  - { concept: file.path, call: ["shelljs.{rm,cp,mv,cat,mkdir,ln}"], position: 0, onward: true }
