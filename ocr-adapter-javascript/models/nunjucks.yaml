language: javascript
package: nunjucks
imports: [nunjucks]
returns:
  nunjucks.configure: nunjucks.Environment
concepts:
  - concept: code.text
    call:
      - nunjucks.{renderString,compile,Template}
      - nunjucks.Environment.renderString
    position: 0
  - { concept: template.name, call: [nunjucks.render, nunjucks.Environment.render], position: 0 }
  - { concept: template.data, call: [nunjucks.render, nunjucks.Environment.render], position: 1 }
  - { concept: html.content, call: [nunjucks.runtime.SafeString], position: 0 }
