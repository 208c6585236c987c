language: python
package: bleach
imports: [bleach]
concepts:
  - concept: html.escaped
    call:
      - bleach.clean
      - bleach.Cleaner.clean
      - bleach.sanitizer.Cleaner.clean
