language: javascript
package: busboy
imports: [busboy]
returns:
  busboy: busboy.Busboy
concepts:
  - { concept: remote-input, parameter_of_callback: [busboy.Busboy.on] }
