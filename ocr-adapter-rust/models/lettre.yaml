language: rust
package: lettre
imports: [lettre]
concepts:
  - concept: tls.skip-verify
    call: ["*.{dangerous_accept_invalid_certs,dangerous_accept_invalid_hostnames}"]
    position: 0
  - { concept: credential, call: [lettre.transport.smtp.authentication.Credentials.new], position: 1 }
