language: go
package: github.com/robertkrimen/otto
imports: [github.com/robertkrimen/otto]
returns:
  github.com/robertkrimen/otto.New: github.com/robertkrimen/otto.Otto
concepts:
  - concept: code.text
    call:
      - github.com/robertkrimen/otto.Run
      - github.com/robertkrimen/otto.Otto.{Run,Eval,Call,Object}
    position: 0
