language: python
package: [pycryptodome, pycryptodomex]
imports: [Crypto, Cryptodome]
returns:
  Crypto.Hash.HMAC.new: Crypto.Hash.HMAC.HMAC
  Cryptodome.Hash.HMAC.new: Crypto.Hash.HMAC.HMAC
concepts:
  - concept: hash.weak
    call:
      - Crypto.Hash.MD2.new
      - Crypto.Hash.MD4.new
      - Crypto.Hash.MD5.new
      - Crypto.Hash.SHA.new
      - Crypto.Hash.SHA1.new
      - Cryptodome.Hash.MD2.new
      - Cryptodome.Hash.MD4.new
      - Cryptodome.Hash.MD5.new
      - Cryptodome.Hash.SHA.new
      - Cryptodome.Hash.SHA1.new
  - concept: cipher.weak
    call:
      - Crypto.Cipher.DES.new
      - Crypto.Cipher.DES3.new
      - Crypto.Cipher.ARC2.new
      - Crypto.Cipher.ARC4.new
      - Crypto.Cipher.Blowfish.new
      - Cryptodome.Cipher.DES.new
      - Cryptodome.Cipher.DES3.new
      - Cryptodome.Cipher.ARC2.new
      - Cryptodome.Cipher.ARC4.new
      - Cryptodome.Cipher.Blowfish.new
  - concept: cipher.weak
    value:
      - Crypto.Cipher.AES.MODE_ECB
      - Cryptodome.Cipher.AES.MODE_ECB
  - concept: key.bits
    call:
      - Crypto.PublicKey.RSA.generate
      - Crypto.PublicKey.DSA.generate
      - Cryptodome.PublicKey.RSA.generate
      - Cryptodome.PublicKey.DSA.generate
    position: 0
    keyword: bits
  - { concept: secret.digest, call: ["Crypto.Hash.HMAC.HMAC.{digest,hexdigest}"] }
