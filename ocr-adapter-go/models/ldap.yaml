language: go
package: github.com/go-ldap/ldap/v3
imports: [github.com/go-ldap/ldap, gopkg.in/ldap]
returns:
  github.com/go-ldap/ldap.{Dial,DialTLS,DialURL}: github.com/go-ldap/ldap.Conn
extends:
  gopkg.in/ldap: github.com/go-ldap/ldap
concepts:
  - { concept: ldap.filter, call: [github.com/go-ldap/ldap.NewSearchRequest], position: 6 }
  - { concept: ldap.filter, field: [github.com/go-ldap/ldap.SearchRequest.Filter] }
  - { concept: ldap.escaped, call: [github.com/go-ldap/ldap.EscapeFilter] }
  - { concept: credential, call: [github.com/go-ldap/ldap.Conn.Bind], position: 1 }
