language: javascript
package: send
imports: [send]
concepts:
  - { concept: file.path-unless-rooted, call: [send], position: 1 }
