language: javascript
package: xpath
imports: [xpath]
concepts:
  - { concept: xpath.query, call: ["xpath.{select,select1,evaluate,parse}"], position: 0 }
