language: java
package:
  - jakarta.mail:jakarta.mail-api
  - javax.mail:javax.mail-api
imports: [jakarta.mail, javax.mail]
concepts:
  - concept: network.call
    call:
      - jakarta.mail.Transport.send
      - javax.mail.Transport.send
  - concept: credential
    call:
      - jakarta.mail.PasswordAuthentication
      - javax.mail.PasswordAuthentication
    position: 1
