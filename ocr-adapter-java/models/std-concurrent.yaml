language: java
imports: [java.util.concurrent]
returns:
  java.util.concurrent.locks.ReadWriteLock.{readLock,writeLock}: java.util.concurrent.locks.Lock
  java.util.concurrent.CompletableFuture.allOf: java.util.concurrent.CompletableFuture
  java.util.concurrent.ThreadLocalRandom.current: java.util.concurrent.ThreadLocalRandom
extends:
  java.util.concurrent.locks.ReentrantReadWriteLock: java.util.concurrent.locks.ReadWriteLock
  java.util.concurrent.locks.ReentrantLock: java.util.concurrent.locks.Lock
  java.util.concurrent.locks.ReentrantReadWriteLock.{ReadLock,WriteLock}: java.util.concurrent.locks.Lock
behaviours:
  same: [java.util.concurrent.CompletableFuture.completedFuture]
concepts:
  - { concept: lock.acquire, call: ["java.util.concurrent.locks.Lock.{lock,lockInterruptibly}"] }
  - { concept: lock.release, call: [java.util.concurrent.locks.Lock.unlock] }
  - concept: blocking.call
    call:
      - java.util.concurrent.TimeUnit.SECONDS.sleep
      - java.util.concurrent.TimeUnit.MILLISECONDS.sleep
  - concept: task.wait-all
    call:
      - java.util.concurrent.CompletableFuture.allOf
      - java.util.concurrent.ExecutorService.invokeAll
  - concept: task.timeout
    call:
      - java.util.concurrent.CompletableFuture.get
      - java.util.concurrent.ExecutorService.invokeAll
    position: 1
  - { concept: time.milliseconds, value: [java.util.concurrent.TimeUnit.MILLISECONDS] }
  - { concept: time.seconds, value: [java.util.concurrent.TimeUnit.SECONDS] }
  - { concept: random.weak, call: ["java.util.concurrent.ThreadLocalRandom.{next*,ints,longs,doubles}"] }
  - { concept: random.weak-generator, call: [java.util.concurrent.ThreadLocalRandom.current] }
