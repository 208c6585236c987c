language: python
package: [typing-extensions, deprecated, deprecation]
imports: [typing_extensions, deprecated, deprecation]
concepts:
  - concept: deprecation
    call:
      - typing_extensions.deprecated
      - deprecated.deprecated
      - deprecation.deprecated
