language: java
package: org.bitbucket.b_c:jose4j
imports: [org.jose4j]
concepts:
  - { concept: jwt.unverified, call: ["*.setSkipSignatureVerification"] }
