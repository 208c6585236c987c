language: go
package: golang.org/x/exp
imports: [golang.org/x/exp]
extends:
  golang.org/x/exp/slices: slices
  golang.org/x/exp/maps: maps
  golang.org/x/exp/slog: log/slog
  golang.org/x/exp/rand: math/rand
