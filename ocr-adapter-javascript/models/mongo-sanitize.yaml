language: javascript
package: mongo-sanitize
imports: [mongo-sanitize]
concepts:
  - { concept: nosql.escaped, call: [mongo-sanitize] }
