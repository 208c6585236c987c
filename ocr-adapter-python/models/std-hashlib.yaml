language: python
imports: [hashlib, hmac]
returns:
  hmac.new: hmac.HMAC
concepts:
  - { concept: hash.weak, call: ["hashlib.{md5,sha1}"] }
  - { concept: hash.algorithm, call: [hashlib.new], position: 0, keyword: name }
  - { concept: hash.not-for-security, call: ["hashlib.{md5,sha1,new}"], keyword: usedforsecurity }
  - concept: secret.digest
    call:
      - hmac.digest
      - hmac.HMAC.{digest,hexdigest}
      - hashlib.{pbkdf2_hmac,scrypt}
