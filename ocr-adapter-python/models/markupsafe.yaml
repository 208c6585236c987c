language: python
package: markupsafe
imports: [markupsafe]
concepts:
  - { concept: html.content, call: [markupsafe.Markup], position: 0, keyword: object }
  - concept: html.escaped
    call:
      - markupsafe.{escape,escape_silent}
      - markupsafe.Markup.{format,join,escape}
