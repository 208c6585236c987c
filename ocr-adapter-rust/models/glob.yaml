language: rust
package: glob
imports: [glob]
concepts:
  - { concept: file.path, call: ["glob.{glob,glob_with}"], position: 0 }
