language: rust
concepts:
  - concept: hash.weak
    call: [md5.compute, "{md5.Md5,md4.Md4,sha1.Sha1}.{new,digest}", "openssl.hash.MessageDigest.{md5,sha1}"]
  - concept: cipher.weak
    call:
      - "{des.Des,des.TdesEde3,rc4.Rc4,blowfish.Blowfish}.{new,new_from_slice}"
      - openssl.symm.Cipher.{des_cbc,des_ecb,des_ede3,des_ede3_cbc,rc4,bf_cbc,aes_128_ecb,aes_256_ecb}
  - concept: key.bits
    call: [openssl.rsa.Rsa.generate]
    position: 0
  - concept: key.bits
    call: [rsa.RsaPrivateKey.new]
    position: 1
  # `rand::rng()` is a secure generator, so it is not listed.
  - { concept: random.weak, call: ["fastrand.{u8,u16,u32,u64,u128,usize,i32,i64,alphanumeric,char}"] }
  - { concept: random.draw, call: ["*.{gen,gen_range,random,random_range,next_u32,next_u64,sample,sample_iter}"] }
  - { concept: random.weak-generator, call: ["rand.rngs.SmallRng.{from*,seed_from_u64}", rand.rngs.StdRng.seed_from_u64] }
