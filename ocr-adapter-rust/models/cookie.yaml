language: rust
package: cookie
imports: [cookie]
returns:
  cookie.Cookie.build: cookie.CookieBuilder
builders: [cookie.CookieBuilder]
concepts:
  - { concept: cookie.secure, call: [cookie.CookieBuilder.secure, cookie.Cookie.set_secure], position: 0 }
