language: rust
package: sxd-xpath
imports: [sxd_xpath]
concepts:
  - { concept: xpath.query, call: [sxd_xpath.Factory.build], position: 0 }
  - { concept: xpath.query, call: [sxd_xpath.evaluate_xpath], position: 1 }
