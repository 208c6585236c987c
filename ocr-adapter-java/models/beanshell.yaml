language: java
package: org.apache-extras.beanshell:bsh
imports: [bsh]
concepts:
  - { concept: code.text, call: [bsh.Interpreter.eval], position: 0 }
