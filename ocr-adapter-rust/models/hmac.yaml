language: rust
package: hmac
imports: [hmac]
returns:
  hmac.Hmac.{new_from_slice,chain_update}: hmac.Hmac
  hmac.Hmac.{finalize,finalize_reset}: hmac.digest.CtOutput
extends:
  hmac.SimpleHmac: hmac.Hmac
concepts:
  # A `CtOutput` compares in constant time, and its bytes do not.
  - { concept: secret.digest, call: [hmac.digest.CtOutput.into_bytes] }
