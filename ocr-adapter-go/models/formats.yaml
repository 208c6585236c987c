# Templates, LDAP and XPath.
language: go
returns:
  "{text,html}/template.{New,Must}": text/template.Template
  github.com/go-ldap/ldap.{Dial,DialURL}: github.com/go-ldap/ldap.Conn
builders: [text/template.Template]
concepts:
  - { concept: code.text, call: [text/template.Template.Parse], position: 0 }
  - { concept: ldap.filter, call: [github.com/go-ldap/ldap.NewSearchRequest], position: 6 }
  - { concept: ldap.escaped, call: ["github.com/go-ldap/ldap.{EscapeFilter,EscapeDN}"] }
  - { concept: xpath.query, call: ["github.com/antchfx/{xmlquery,htmlquery}.{Find,FindOne,Query,QueryAll}"], position: 1 }
