language: go
package: [github.com/flosch/pongo2/v6, github.com/flosch/pongo2/v4]
imports: [github.com/flosch/pongo2]
returns:
  github.com/flosch/pongo2.{NewSet,DefaultSet}: github.com/flosch/pongo2.TemplateSet
  github.com/flosch/pongo2.{Must,FromString,FromBytes,FromFile,FromCache}: github.com/flosch/pongo2.Template
  github.com/flosch/pongo2.TemplateSet.{FromString,FromBytes,FromFile,FromCache}: github.com/flosch/pongo2.Template
concepts:
  - concept: code.text
    call:
      - github.com/flosch/pongo2.{FromString,FromBytes,RenderTemplateString}
      - github.com/flosch/pongo2.TemplateSet.{FromString,FromBytes,RenderTemplateString}
    position: 0
  - concept: template.name
    call:
      - github.com/flosch/pongo2.{FromFile,FromCache,RenderTemplateFile}
      - github.com/flosch/pongo2.TemplateSet.{FromFile,FromCache,RenderTemplateFile}
    position: 0
  - concept: file.path
    call:
      - github.com/flosch/pongo2.{FromFile,FromCache,RenderTemplateFile}
      - github.com/flosch/pongo2.TemplateSet.{FromFile,FromCache,RenderTemplateFile}
    position: 0
  - { concept: template.data, call: [github.com/flosch/pongo2.Template.Execute*], position: 0 }
  - { concept: html.content, call: [github.com/flosch/pongo2.AsSafeValue], position: 0 }
