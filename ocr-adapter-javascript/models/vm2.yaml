language: javascript
package: vm2
imports: [vm2]
concepts:
  - { concept: code.text, call: [vm2.VM.run, vm2.NodeVM.run, vm2.VMScript], position: 0 }
