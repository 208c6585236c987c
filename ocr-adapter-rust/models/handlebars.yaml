language: rust
package: handlebars
imports: [handlebars]
concepts:
  - { concept: code.text, call: ["*.{render_template,render_template_to_write}"], position: 0 }
  - { concept: code.text, call: ["handlebars.Handlebars.{register_template_string,register_partial}"], position: 1 }
  - { concept: template.name, call: ["handlebars.Handlebars.{render,render_to_write}"], position: 0 }
  - { concept: template.data, call: ["handlebars.Handlebars.{render,render_to_write}"], position: 1 }
  - { concept: html.escaped, call: [handlebars.html_escape] }
