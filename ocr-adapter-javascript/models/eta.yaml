language: javascript
package: eta
imports: [eta]
concepts:
  - { concept: code.text, call: ["eta.Eta.{renderString,renderStringAsync,compile}"], position: 0 }
  - { concept: template.name, call: ["eta.Eta.{render,renderAsync}"], position: 0 }
  - { concept: template.data, call: ["eta.Eta.{render,renderAsync}"], position: 1 }
