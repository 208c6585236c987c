language: rust
package: [rand, rand_pcg, rand_xoshiro, rand_xorshift]
imports: [rand, rand_pcg, rand_xoshiro, rand_xorshift]
extends:
  rand.prelude.SmallRng: rand.rngs.SmallRng
  rand.prelude.StdRng: rand.rngs.StdRng
concepts:
  # `rand::rng()` is a secure generator, so it is not listed.
  - concept: random.weak-generator
    call:
      - rand.rngs.SmallRng.{from*,seed_from_u64}
      - rand.rngs.StdRng.seed_from_u64
      - rand_pcg.Pcg32.{new,from*,seed_from_u64}
      - rand_pcg.Pcg64.{new,from*,seed_from_u64}
      - rand_pcg.Pcg64Mcg.{new,from*,seed_from_u64}
      - rand_xoshiro.Xoshiro256PlusPlus.{from*,seed_from_u64}
      - rand_xoshiro.Xoshiro256StarStar.{from*,seed_from_u64}
      - rand_xorshift.XorShiftRng.{from*,seed_from_u64}
  - { concept: random.draw, call: ["*.{gen,gen_range,random,random_range,next_u32,next_u64,sample,sample_iter}"] }
