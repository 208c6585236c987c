language: python
package: numpy
imports: [numpy]
concepts:
  - { concept: random.weak, call: ["numpy.random.{rand,randint,random,choice,bytes}"] }
