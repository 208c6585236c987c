language: rust
package: rocket_dyn_templates
imports: [rocket_dyn_templates]
concepts:
  - { concept: template.name, call: [rocket_dyn_templates.Template.render], position: 0 }
  - { concept: template.data, call: [rocket_dyn_templates.Template.render], position: 1 }
