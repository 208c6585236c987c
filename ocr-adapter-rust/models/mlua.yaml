language: rust
package: mlua
imports: [mlua]
returns:
  mlua.Lua.{new_with,unsafe_new}: mlua.Lua
extends:
  mlua.prelude.Lua: mlua.Lua
concepts:
  - { concept: code.text, call: [mlua.Lua.load], position: 0 }
