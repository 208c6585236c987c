language: python
package: pathvalidate
imports: [pathvalidate]
concepts:
  - { concept: file.name-only, call: [pathvalidate.sanitize_filename] }
