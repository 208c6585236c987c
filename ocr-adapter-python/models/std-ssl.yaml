language: python
imports: [ssl]
unchecked:
  # Removed in Python 3.12.
  - ssl.wrap_socket
returns:
  ssl.{create_default_context,_create_unverified_context}: ssl.SSLContext
concepts:
  - { concept: tls.unverified, call: [ssl._create_unverified_context] }
  - { concept: tls.unverified, value: [ssl._create_unverified_context] }
  - { concept: tls.verify, field: [ssl.SSLContext.check_hostname] }
  - concept: tls.mode
    field:
      - ssl.SSLContext.verify_mode
      - "*.verify_mode"
  - { concept: tls.mode, call: [ssl.wrap_socket], keyword: cert_reqs }
  - concept: tls.no-verification
    value:
      - ssl.CERT_NONE
      - ssl.VerifyMode.CERT_NONE
  - { concept: tls.version, call: [ssl.SSLContext], position: 0, keyword: protocol }
  - { concept: tls.version, call: [ssl.wrap_socket], keyword: ssl_version }
  - { concept: tls.version, field: [ssl.SSLContext.minimum_version] }
  - concept: tls.old-version
    value:
      - ssl.{PROTOCOL_SSLv2,PROTOCOL_SSLv3,PROTOCOL_TLSv1,PROTOCOL_TLSv1_1}
      - ssl.TLSVersion.{SSLv3,TLSv1,TLSv1_1}
  - { concept: costly.object, call: [ssl.create_default_context] }
