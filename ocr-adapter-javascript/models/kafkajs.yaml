language: javascript
package: kafkajs
imports: [kafkajs]
concepts:
  - { concept: tls.verify, call: [kafkajs.Kafka], option: ssl.rejectUnauthorized }
