language: python
imports: [random, secrets]
behaviours:
  item:
    - random.choice
    - secrets.choice
concepts:
  - concept: random.weak
    call:
      - random.{random,randint,randrange,choice,choices,sample,getrandbits,randbytes,uniform,normalvariate,gauss}
      - random.Random.{random,randint,randrange,choice,choices,sample,getrandbits,randbytes,uniform,normalvariate}
      - random.Random.gauss
