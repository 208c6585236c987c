language: rust
package: fastrand
imports: [fastrand]
returns:
  fastrand.Rng.with_seed: fastrand.Rng
concepts:
  - concept: random.weak
    call:
      - fastrand.{u8,u16,u32,u64,u128,usize,i32,i64,alphanumeric,alphabetic,lowercase,uppercase,digit,char}
      - fastrand.Rng.{u8,u16,u32,u64,u128,usize,i32,i64,alphanumeric,alphabetic,lowercase,uppercase,digit,char}
