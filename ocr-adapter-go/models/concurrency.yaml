language: go
concepts:
  - { concept: lock.acquire, call: ["sync.{Mutex,RWMutex}.{Lock,RLock}"] }
  - { concept: lock.release, call: &release ["sync.{Mutex,RWMutex}.{Unlock,RUnlock}"], value: *release }
  - { concept: atomic.target, call: ["sync/atomic.{Add*,Store*,Swap*,CompareAndSwap*}"], position: 0 }
