# A sandboxed environment is made to run strangers' templates, so it is left out.
language: python
package: jinja2
imports: [jinja2]
returns:
  jinja2.Environment.{get_template,select_template}: jinja2.Template
extends:
  jinja2.environment: jinja2
concepts:
  - concept: code.text
    call:
      - jinja2.Template
      - jinja2.Environment.{from_string,compile_expression}
      - jinja2.nativetypes.NativeEnvironment.from_string
    position: 0
    keyword: source
  - { concept: template.name, call: [jinja2.Environment.get_template], position: 0, keyword: name }
  - { concept: template.data, call: ["jinja2.Template.{render,render_async}"], position: 0 }
  - { concept: template.data, call: ["jinja2.Template.{render,render_async}"] }
  - { concept: costly.object, call: [jinja2.Template] }
