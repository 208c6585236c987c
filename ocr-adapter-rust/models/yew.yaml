language: rust
package: yew
imports: [yew]
concepts:
  - { concept: html.content, call: [yew.Html.from_html_unchecked], position: 0 }
  - { concept: html.escaped, call: [yew.html] }
