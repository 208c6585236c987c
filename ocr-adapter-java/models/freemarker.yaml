language: java
package: org.freemarker:freemarker
imports: [freemarker]
returns:
  freemarker.template.Configuration.getTemplate: freemarker.template.Template
concepts:
  - concept: code.text
    call:
      - freemarker.template.Template
      - freemarker.cache.StringTemplateLoader.putTemplate
    position: 1
  - { concept: template.name, call: [freemarker.template.Configuration.getTemplate], position: 0 }
  - { concept: template.data, call: [freemarker.template.Template.process], position: 0 }
