language: rust
package: [html-escape, htmlescape, v_htmlescape]
imports: [html_escape, htmlescape, v_htmlescape]
concepts:
  # `encode_script` and `encode_style` only break up the closing tag.
  - concept: html.escaped
    call:
      - html_escape.{encode_text*,encode_safe*,encode_quoted_attribute*,encode_unquoted_attribute*}
      - html_escape.{encode_single_quoted_attribute*,encode_double_quoted_attribute*}
      - htmlescape.{encode_minimal,encode_attribute}
      - v_htmlescape.escape
