language: go
package: golang.org/x/oauth2
imports: [golang.org/x/oauth2]
concepts:
  - { concept: credential, field: [golang.org/x/oauth2.Config.ClientSecret] }
