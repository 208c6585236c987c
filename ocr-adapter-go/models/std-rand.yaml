language: go
imports: [math/rand]
unchecked:
  # Only `math/rand/v2` has it.
  - math/rand.N
returns:
  math/rand.New: math/rand.Rand
concepts:
  - concept: random.weak
    call:
      - math/rand.{Int*,Uint*,Float*,N,Perm,Read}
      - math/rand.Rand.{Int*,Uint*,Float*,Perm,Read}
