language: python
package: parsel
imports: [parsel]
concepts:
  - { concept: xpath.query, call: [parsel.Selector.xpath], keyword: query }
