language: go
package: github.com/yuin/gopher-lua
imports: [github.com/yuin/gopher-lua]
returns:
  github.com/yuin/gopher-lua.NewState: github.com/yuin/gopher-lua.LState
concepts:
  - { concept: code.text, call: ["github.com/yuin/gopher-lua.LState.{DoString,LoadString}"], position: 0 }
  - { concept: file.path, call: ["github.com/yuin/gopher-lua.LState.{DoFile,LoadFile}"], position: 0 }
