language: java
package: com.hubspot.jinjava:jinjava
imports: [com.hubspot.jinjava]
concepts:
  - { concept: code.text, call: ["com.hubspot.jinjava.Jinjava.{render,renderForResult}"], position: 0 }
