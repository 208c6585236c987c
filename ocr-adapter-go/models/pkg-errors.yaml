language: go
package: github.com/pkg/errors
imports: [github.com/pkg/errors]
concepts:
  - { concept: format.percent, call: [github.com/pkg/errors.Errorf], position: 0 }
  - { concept: format.percent, call: ["github.com/pkg/errors.{Wrapf,WithMessagef}"], position: 1 }
