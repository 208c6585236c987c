language: go
imports: [sync]
behaviours:
  put: [sync.Map.Store]
  get: [sync.Map.Load]
concepts:
  - concept: lock.acquire
    call:
      - sync.Mutex.Lock
      - sync.RWMutex.{Lock,RLock}
  - concept: lock.release
    call:
      - sync.Mutex.Unlock
      - sync.RWMutex.{Unlock,RUnlock}
    value:
      - sync.Mutex.Unlock
      - sync.RWMutex.{Unlock,RUnlock}
  - { concept: atomic.target, call: ["sync/atomic.{Add*,Store*,Swap*,CompareAndSwap*}"], position: 0 }
