language: go
package: github.com/cyphar/filepath-securejoin
imports: [github.com/cyphar/filepath-securejoin]
concepts:
  - { concept: file.name-only, call: ["github.com/cyphar/filepath-securejoin.{SecureJoin,SecureJoinVFS}"] }
