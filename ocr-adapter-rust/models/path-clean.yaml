language: rust
package: path-clean
imports: [path_clean]
behaviours:
  normalize: [path_clean.clean, "*.clean"]
