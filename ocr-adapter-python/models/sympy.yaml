# These hand their text to `eval`.
language: python
package: sympy
imports: [sympy]
concepts:
  - { concept: code.text, call: [sympy.sympify], position: 0, keyword: a }
  - concept: code.text
    call:
      - sympy.parse_expr
      - sympy.parsing.sympy_parser.parse_expr
    position: 0
    keyword: s
