language: java
package: org.springframework.security:spring-security-crypto
imports: [org.springframework.security.crypto]
behaviours:
  clean:
    - org.springframework.security.crypto.password.PasswordEncoder.{encode,matches}
    - org.springframework.security.crypto.bcrypt.BCryptPasswordEncoder.{encode,matches}
concepts:
  - { concept: secret.digest, call: [org.springframework.security.crypto.bcrypt.BCrypt.hashpw] }
