language: javascript
package: [lodash, lodash-es, underscore]
imports: [lodash, lodash-es, underscore]
extends:
  lodash-es: lodash
behaviours:
  merge: ["lodash.{assign,extend,merge,defaults}"]
  same: ["lodash.{clone,cloneDeep}"]
  clean: ["lodash.{toInteger,toSafeInteger,toNumber,parseInt}"]
  contains: [lodash.includes]
concepts:
  - { concept: code.text, call: [lodash.template, lodash/template, underscore.template], position: 0 }
  - { concept: html.escaped, call: [lodash.escape, lodash/escape, underscore.escape] }
  - { concept: regex.escaped, call: [lodash.escapeRegExp, lodash/escapeRegExp] }
  - concept: random.weak
    call:
      - lodash.{random,sample,sampleSize}
      - underscore.{random,sample}
