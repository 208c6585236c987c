language: javascript
package: handlebars
imports: [handlebars]
returns:
  handlebars.create: handlebars
concepts:
  - { concept: code.text, call: ["handlebars.{compile,precompile}"], position: 0 }
  - { concept: costly.object, call: [handlebars.compile] }
  - { concept: html.content, call: [handlebars.SafeString], position: 0 }
  - { concept: html.escaped, call: [handlebars.escapeExpression, handlebars.Utils.escapeExpression] }
