language: java
package: com.fasterxml.jackson.core:jackson-databind
imports: [com.fasterxml.jackson]
concepts:
  - { concept: costly.object, call: [com.fasterxml.jackson.databind.ObjectMapper] }
