language: java
package: com.google.code.gson:gson
imports: [com.google.gson]
concepts:
  - { concept: costly.object, call: [com.google.gson.Gson] }
