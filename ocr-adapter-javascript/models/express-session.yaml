language: javascript
package: [express-session, cookie-session]
imports: [express-session, cookie-session]
concepts:
  - { concept: credential, call: [express-session, cookie-session], option: secret }
  - { concept: cookie.secure, call: [express-session], option: cookie.secure }
  - { concept: cookie.secure, call: [cookie-session], option: secure }
