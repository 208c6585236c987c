language: python
package: elementpath
imports: [elementpath]
concepts:
  - { concept: xpath.query, call: ["elementpath.{select,iter_select}"], position: 1, keyword: path }
  - { concept: xpath.query, call: [elementpath.Selector], position: 0, keyword: path }
