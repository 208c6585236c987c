language: javascript
package: ioredis
imports: [ioredis]
extends:
  ioredis: ioredis.Redis
concepts:
  - { concept: code.text, call: [ioredis.Redis.eval], position: 0 }
  - { concept: tls.verify, call: [ioredis, ioredis.Redis], option: tls.rejectUnauthorized }
  - { concept: connect.timeout, call: [ioredis, ioredis.Redis], option: connectTimeout }
  - { concept: time.milliseconds, call: [ioredis, ioredis.Redis], option: connectTimeout }
