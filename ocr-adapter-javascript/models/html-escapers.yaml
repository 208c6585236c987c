language: javascript
package: [escape-html, sanitize-html, xss, he, html-escaper, html-entities]
imports: [escape-html, sanitize-html, xss, he, html-escaper, html-entities]
concepts:
  - concept: html.escaped
    call:
      - "{escape-html,sanitize-html,xss}"
      - xss.{filterXSS,escapeHtml}
      - he.{escape,encode}
      - html-escaper.escape
      - html-entities.encode
