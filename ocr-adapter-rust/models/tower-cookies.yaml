language: rust
package: tower-cookies
imports: [tower_cookies]
concepts:
  - { concept: remote-input, call: ["tower_cookies.Cookies.{get,list}"] }
  - { concept: cookie.secure, call: ["*.{secure,set_secure}"], position: 0 }
