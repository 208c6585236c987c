language: go
package: [github.com/redis/go-redis/v9, github.com/go-redis/redis/v8]
imports: [github.com/redis/go-redis, github.com/go-redis/redis]
returns:
  github.com/redis/go-redis.{NewClient,NewFailoverClient}: github.com/redis/go-redis.Client
extends:
  github.com/go-redis/redis: github.com/redis/go-redis
  github.com/redis/go-redis.{Client,ClusterClient,UniversalClient}: github.com/redis/go-redis.Cmdable
concepts:
  - { concept: code.text, call: [github.com/redis/go-redis.NewScript], position: 0 }
  - { concept: code.text, call: ["github.com/redis/go-redis.Cmdable.{Eval,EvalRO}"], position: 1 }
  - { concept: credential, field: [github.com/redis/go-redis.Options.Password] }
  - { concept: connect.timeout, field: [github.com/redis/go-redis.Options.DialTimeout] }
  - { concept: time.nanoseconds, field: [github.com/redis/go-redis.Options.DialTimeout] }
