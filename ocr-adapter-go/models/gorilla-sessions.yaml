language: go
package: github.com/gorilla/sessions
imports: [github.com/gorilla/sessions]
returns:
  github.com/gorilla/sessions.NewCookieStore: github.com/gorilla/sessions.CookieStore
  github.com/gorilla/sessions.Store.{Get,New}: github.com/gorilla/sessions.Session
  github.com/gorilla/sessions.CookieStore.{Get,New}: github.com/gorilla/sessions.Session
  github.com/gorilla/sessions.Session.Options: github.com/gorilla/sessions.Options
  github.com/gorilla/sessions.CookieStore.Options: github.com/gorilla/sessions.Options
concepts:
  - { concept: credential, call: [github.com/gorilla/sessions.NewCookieStore], position: 0 }
  - { concept: credential, call: [github.com/gorilla/sessions.NewFilesystemStore], position: 1 }
  - { concept: session.store, value: [github.com/gorilla/sessions.Session.Values] }
  - { concept: cookie.secure, field: [github.com/gorilla/sessions.Options.Secure] }
