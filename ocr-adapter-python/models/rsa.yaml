language: python
package: rsa
imports: [rsa]
concepts:
  - { concept: key.bits, call: [rsa.newkeys], position: 0, keyword: nbits }
