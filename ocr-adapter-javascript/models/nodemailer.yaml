language: javascript
package: nodemailer
imports: [nodemailer]
concepts:
  - { concept: tls.verify, call: [nodemailer.createTransport], option: tls.rejectUnauthorized }
  - { concept: credential, call: [nodemailer.createTransport], option: auth.pass }
