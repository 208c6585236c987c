language: python
package: chameleon
imports: [chameleon]
concepts:
  - { concept: code.text, call: ["chameleon.{PageTemplate,PageTextTemplate}"], position: 0, keyword: body }
