language: rust
package: rhai
imports: [rhai]
returns:
  rhai.Engine.{new,new_raw}: rhai.Engine
concepts:
  - { concept: code.text, call: ["rhai.{eval,run}", "rhai.Engine.{eval,run,compile}"], position: 0 }
  - { concept: code.text, call: ["rhai.Engine.{eval_with_scope,run_with_scope,compile_with_scope}"], position: 1 }
  - { concept: file.path, call: ["rhai.Engine.{eval_file,run_file,compile_file}"], position: 0 }
