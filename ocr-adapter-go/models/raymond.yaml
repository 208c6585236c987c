language: go
package: github.com/aymerick/raymond
imports: [github.com/aymerick/raymond]
returns:
  github.com/aymerick/raymond.{Parse,MustParse,ParseFile}: github.com/aymerick/raymond.Template
concepts:
  - { concept: code.text, call: ["github.com/aymerick/raymond.{Parse,MustParse,Render,MustRender}"], position: 0 }
  - { concept: template.name, call: [github.com/aymerick/raymond.ParseFile], position: 0 }
  - { concept: file.path, call: [github.com/aymerick/raymond.ParseFile], position: 0 }
  - { concept: template.data, call: ["github.com/aymerick/raymond.Template.{Exec,MustExec}"], position: 0 }
  - { concept: html.content, call: [github.com/aymerick/raymond.SafeString], position: 0 }
  # Rendering escapes the data.
  - { concept: html.escaped, call: ["github.com/aymerick/raymond.{Escape,Render,MustRender}"] }
