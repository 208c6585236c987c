language: go
imports: [text/template, html/template]
returns:
  text/template.{New,Must,ParseFiles,ParseGlob,ParseFS}: text/template.Template
  html/template.{New,Must,ParseFiles,ParseGlob,ParseFS}: html/template.Template
builders: [text/template.Template, html/template.Template]
concepts:
  # A template can call only what it is given, so its text is no `code.text`.
  - concept: file.path
    call:
      - text/template.{ParseFiles,ParseGlob}
      - text/template.Template.{ParseFiles,ParseGlob}
      - html/template.{ParseFiles,ParseGlob}
      - html/template.Template.{ParseFiles,ParseGlob}
    position: 0
    onward: true
  - concept: template.name
    call:
      - text/template.{ParseFiles,ParseGlob}
      - text/template.Template.{ParseFiles,ParseGlob}
      - html/template.{ParseFiles,ParseGlob}
      - html/template.Template.{ParseFiles,ParseGlob}
    position: 0
    onward: true
  - concept: template.name
    call: [text/template.Template.ExecuteTemplate, html/template.Template.ExecuteTemplate]
    position: 1
  - concept: template.data
    call: [text/template.Template.Execute, html/template.Template.Execute]
    position: 1
  - concept: template.data
    call: [text/template.Template.ExecuteTemplate, html/template.Template.ExecuteTemplate]
    position: 2
  # text/template escapes nothing.
  - { concept: stream.text, call: [text/template.Template.Execute], position: 1 }
  - { concept: stream.text, call: [text/template.Template.ExecuteTemplate], position: 2 }
  - { concept: html.content, call: ["html/template.{HTML,HTMLAttr,JS,JSStr}"], position: 0 }
  # Go's escape for JavaScript also replaces `<`, `>` and `&`.
  - concept: html.escaped
    call:
      - text/template.{HTMLEscapeString,HTMLEscaper,JSEscapeString}
      - html/template.{HTMLEscapeString,HTMLEscaper,JSEscapeString}
  - { concept: html.page, call: ["html/template.{New,ParseFiles,ParseGlob,ParseFS}"] }
  - concept: costly.object
    call:
      - text/template.{ParseFiles,ParseGlob}
      - html/template.{ParseFiles,ParseGlob}
