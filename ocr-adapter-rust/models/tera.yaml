language: rust
package: tera
imports: [tera]
concepts:
  - { concept: code.text, call: [tera.Tera.one_off, "*.render_str"], position: 0 }
  - { concept: code.text, call: [tera.Tera.add_raw_template], position: 1 }
  - { concept: template.name, call: ["tera.Tera.{render,render_to}"], position: 0 }
  - { concept: template.data, call: ["tera.Tera.{render,render_to}"], position: 1 }
  - { concept: html.escaped, call: [tera.escape_html] }
