language: go
package: github.com/gocql/gocql
imports: [github.com/gocql/gocql]
returns:
  github.com/gocql/gocql.NewCluster: github.com/gocql/gocql.ClusterConfig
  github.com/gocql/gocql.NewSession: github.com/gocql/gocql.Session
  github.com/gocql/gocql.ClusterConfig.CreateSession: github.com/gocql/gocql.Session
  github.com/gocql/gocql.Session.NewBatch: github.com/gocql/gocql.Batch
concepts:
  - concept: sql.fragment
    call:
      - github.com/gocql/gocql.Session.{Query,Bind}
      - github.com/gocql/gocql.Batch.Query
    position: 0
  - { concept: credential, field: [github.com/gocql/gocql.PasswordAuthenticator.Password] }
