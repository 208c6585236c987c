language: javascript
package: [shell-quote, shell-escape]
imports: [shell-quote, shell-escape]
concepts:
  - { concept: shell.escaped, call: [shell-quote.quote, shell-escape] }
