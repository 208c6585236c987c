language: java
returns:
  java.util.concurrent.locks.{ReadWriteLock,ReentrantReadWriteLock}.{readLock,writeLock}: java.util.concurrent.locks.Lock
  java.util.concurrent.CompletableFuture.allOf: java.util.concurrent.CompletableFuture
extends:
  java.util.concurrent.locks.{ReentrantLock,ReentrantReadWriteLock.ReadLock,ReentrantReadWriteLock.WriteLock}: java.util.concurrent.locks.Lock
concepts:
  - { concept: lock.acquire, call: ["java.util.concurrent.locks.Lock.{lock,lockInterruptibly}"] }
  - { concept: lock.release, call: [java.util.concurrent.locks.Lock.unlock] }
  - { concept: map.single-lock, call: [java.util.Collections.synchronizedMap, java.util.Hashtable] }

  - { concept: async.result, value: ["reactor.core.publisher.{Mono,Flux}"] }
  - concept: blocking.call
    call:
      - java.lang.Thread.sleep
      - java.util.concurrent.TimeUnit.{SECONDS,MILLISECONDS}.sleep
      - "*.{block,blockFirst,blockLast,blockOptional}"
      - java.net.http.HttpClient.send
      - org.springframework.web.client.RestTemplate.{getForObject,getForEntity,postForObject,postForEntity,exchange}
  - { concept: task.detached, call: [org.springframework.scheduling.annotation.Async] }
  - { concept: task.wait-all, call: [java.util.concurrent.CompletableFuture.allOf, java.util.concurrent.ExecutorService.invokeAll] }
  - { concept: task.timeout, call: ["*.{orTimeout,completeOnTimeout}"] }
  - { concept: task.timeout, call: [java.util.concurrent.CompletableFuture.get, java.util.concurrent.ExecutorService.invokeAll], position: 1 }
