language: javascript
package: helmet
imports: [helmet]
concepts:
  - { concept: csp.policy, call: [helmet], option: contentSecurityPolicy }
