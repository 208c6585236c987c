language: java
package: com.github.jknack:handlebars
imports: [com.github.jknack.handlebars]
returns:
  com.github.jknack.handlebars.Handlebars.{compile,compileInline}: com.github.jknack.handlebars.Template
concepts:
  - { concept: code.text, call: [com.github.jknack.handlebars.Handlebars.compileInline], position: 0 }
  - { concept: template.name, call: [com.github.jknack.handlebars.Handlebars.compile], position: 0 }
  - { concept: template.data, call: [com.github.jknack.handlebars.Template.apply], position: 0 }
  - { concept: html.content, call: [com.github.jknack.handlebars.Handlebars.SafeString], position: 0 }
