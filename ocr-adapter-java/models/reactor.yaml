language: java
package: io.projectreactor:reactor-core
imports: [reactor.core]
concepts:
  - { concept: async.result, value: ["reactor.core.publisher.{Mono,Flux}"] }
  - { concept: blocking.call, call: ["*.{block,blockFirst,blockLast,blockOptional}"] }
