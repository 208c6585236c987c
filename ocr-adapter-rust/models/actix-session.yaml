language: rust
package: actix-session
imports: [actix_session]
concepts:
  - { concept: cookie.secure, call: ["*.cookie_secure"], position: 0 }
