language: python
imports: [threading, multiprocessing]
unchecked:
  # These are methods of a context that the module passes on, so no source has them as types.
  - multiprocessing.Lock.{acquire,release}
  - multiprocessing.RLock.{acquire,release}
behaviours:
  start:
    - threading.Thread.start
    - multiprocessing.Process.start
concepts:
  - concept: lock.object
    call:
      - threading.{Lock,RLock}
      - multiprocessing.{Lock,RLock}
  - concept: lock.acquire
    call:
      - threading.Lock.acquire
      - threading.RLock.acquire
      - multiprocessing.Lock.acquire
      - multiprocessing.RLock.acquire
  - concept: lock.release
    call:
      - threading.Lock.release
      - threading.RLock.release
      - multiprocessing.Lock.release
      - multiprocessing.RLock.release
