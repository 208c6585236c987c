language: rust
package: [md5, md-5, md4]
imports: [md5, md4]
concepts:
  - { concept: hash.weak, call: [md5.compute, md5.Context.new, "md5.Md5.{new,digest}", "md4.Md4.{new,digest}"] }
