language: python
package: mako
imports: [mako]
returns:
  mako.lookup.TemplateLookup.get_template: mako.template.Template
concepts:
  - { concept: code.text, call: [mako.template.Template], position: 0, keyword: text }
  - { concept: file.path, call: [mako.template.Template], keyword: filename }
  - { concept: template.name, call: [mako.lookup.TemplateLookup.get_template], position: 0, keyword: uri }
  - { concept: template.data, call: ["mako.template.Template.{render,render_unicode}"] }
