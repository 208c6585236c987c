language: rust
package: minijinja
imports: [minijinja]
concepts:
  - concept: code.text
    call: ["minijinja.Environment.{template_from_str,compile_expression}", "*.render_str"]
    position: 0
  - concept: code.text
    call: ["minijinja.Environment.{add_template,add_template_owned,template_from_named_str,render_named_str}"]
    position: 1
  - { concept: html.content, call: [minijinja.Value.from_safe_string], position: 0 }
