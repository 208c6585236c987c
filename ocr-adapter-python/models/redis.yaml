language: python
package: redis
imports: [redis]
returns:
  redis.from_url: redis.Redis
  redis.Redis.from_url: redis.Redis
  redis.asyncio.from_url: redis.Redis
extends:
  redis.StrictRedis: redis.Redis
  redis.asyncio.Redis: redis.Redis
behaviours:
  # This `get` asks the server. It is no look-up in a map.
  clean: [redis.Redis.get]
concepts:
  - { concept: code.text, call: ["redis.Redis.{eval,script_load,register_script}"], position: 0, keyword: script }
  - concept: credential
    call:
      - redis.{Redis,StrictRedis}
      - redis.asyncio.Redis
    keyword: password
  - concept: tls.mode
    call:
      - redis.{Redis,StrictRedis,from_url}
      - redis.asyncio.Redis
    keyword: ssl_cert_reqs
