language: python
package: pyopenssl
imports: [OpenSSL]
concepts:
  - { concept: tls.mode, call: [OpenSSL.SSL.Context.set_verify], position: 0, keyword: mode }
  - { concept: tls.no-verification, value: [OpenSSL.SSL.VERIFY_NONE] }
  - { concept: tls.version, call: [OpenSSL.SSL.Context], position: 0, keyword: method }
  - { concept: tls.version, call: [OpenSSL.SSL.Context.set_min_proto_version], position: 0, keyword: version }
  - concept: tls.old-version
    value: ["OpenSSL.SSL.{TLSv1_METHOD,TLSv1_1_METHOD,SSL3_VERSION,TLS1_VERSION,TLS1_1_VERSION}"]
  - { concept: key.bits, call: [OpenSSL.crypto.PKey.generate_key], position: 1, keyword: bits }
