language: rust
package: scraper
imports: [scraper]
concepts:
  - { concept: costly.object, call: [scraper.Selector.parse] }
