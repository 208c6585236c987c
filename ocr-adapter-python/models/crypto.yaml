language: python
returns:
  ssl.{create_default_context,_create_unverified_context}: ssl.SSLContext
concepts:
  - concept: hash.weak
    call: ["hashlib.{md5,sha1}", "{Crypto,Cryptodome}.Hash.{MD2,MD4,MD5,SHA,SHA1}.new"]
  - concept: hash.algorithm
    call: [hashlib.new]
    position: 0
    keyword: name
  - concept: hash.not-for-security
    call: ["hashlib.{md5,sha1,new}"]
    keyword: usedforsecurity
  - concept: cipher.weak
    call:
      - "{Crypto,Cryptodome}.Cipher.{DES,DES3,ARC2,ARC4,Blowfish}.new"
      - cryptography.hazmat.{primitives,decrepit}.ciphers.algorithms.{TripleDES,ARC4,Blowfish,IDEA,CAST5}
      - cryptography.hazmat.primitives.ciphers.modes.ECB
    value: ["{Crypto,Cryptodome}.Cipher.AES.MODE_ECB"]
  - concept: key.bits
    call: ["{Crypto,Cryptodome}.PublicKey.{RSA,DSA}.generate", rsa.newkeys]
    position: 0
    keyword: bits
  - concept: key.bits
    call: [cryptography.hazmat.primitives.asymmetric.rsa.generate_private_key]
    position: 1
    keyword: key_size
  - concept: random.weak
    call: ["{random,random.Random}.{random,randint,randrange,choice,choices,sample,getrandbits,randbytes,uniform,normalvariate,gauss}"]
