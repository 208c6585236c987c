language: javascript
package: [md5, sha1]
imports: [md5, sha1]
behaviours:
  clean:
    - md5
    - sha1
concepts:
  - { concept: hash.weak, call: [md5, sha1] }
