language: go
package: github.com/lib/pq
imports: [github.com/lib/pq]
concepts:
  - { concept: sql.escaped, call: ["github.com/lib/pq.{QuoteIdentifier,QuoteLiteral,CopyIn,CopyInSchema}"] }
