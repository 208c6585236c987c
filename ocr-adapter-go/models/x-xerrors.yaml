language: go
package: golang.org/x/xerrors
imports: [golang.org/x/xerrors]
concepts:
  - { concept: format.percent, call: [golang.org/x/xerrors.Errorf], position: 0 }
