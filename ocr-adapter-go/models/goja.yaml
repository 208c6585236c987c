language: go
package: github.com/dop251/goja
imports: [github.com/dop251/goja]
returns:
  github.com/dop251/goja.New: github.com/dop251/goja.Runtime
concepts:
  - { concept: code.text, call: [github.com/dop251/goja.Runtime.RunString], position: 0 }
  - concept: code.text
    call:
      - github.com/dop251/goja.{Compile,MustCompile}
      - github.com/dop251/goja.Runtime.RunScript
    position: 1
