language: rust
package: path-absolutize
imports: [path_absolutize]
behaviours:
  normalize: ["*.{absolutize,absolutize_from}"]
concepts:
  # It fails for a path that leaves the root.
  - { concept: file.name-only, call: ["*.absolutize_virtually"] }
