language: javascript
package: bluebird
imports: [bluebird]
behaviours:
  same: [bluebird.promisify]
concepts:
  - { concept: future.executor, call: [bluebird], position: 0 }
