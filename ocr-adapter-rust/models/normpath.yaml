language: rust
package: normpath
imports: [normpath]
behaviours:
  normalize: ["*.{normalize,normalize_virtually}"]
