language: rust
package: walkdir
imports: [walkdir]
concepts:
  - { concept: file.path, call: [walkdir.WalkDir.new], position: 0 }
