language: go
package: github.com/zeromicro/go-zero
imports: [github.com/zeromicro/go-zero]
returns:
  github.com/zeromicro/go-zero/core/stores/sqlx.NewMysql: github.com/zeromicro/go-zero/core/stores/sqlx.SqlConn
  github.com/zeromicro/go-zero/core/stores/sqlx.NewSqlConn: github.com/zeromicro/go-zero/core/stores/sqlx.SqlConn
  github.com/zeromicro/go-zero/core/stores/sqlx.NewSqlConnFromDB: github.com/zeromicro/go-zero/core/stores/sqlx.SqlConn
extends:
  github.com/zeromicro/go-zero/core/stores/sqlx.SqlConn: github.com/zeromicro/go-zero/core/stores/sqlx.Session
behaviours:
  fill: ["github.com/zeromicro/go-zero/rest/httpx.{Parse,ParseForm,ParseHeaders,ParseJsonBody,ParsePath}"]
concepts:
  - concept: remote-input
    call: ["github.com/zeromicro/go-zero/rest/httpx.{Parse,ParseForm,ParseHeaders,ParseJsonBody,ParsePath}"]
    position: 0
  - { concept: remote-input, call: [github.com/zeromicro/go-zero/rest/httpx.GetFormValues] }
  - { concept: reply.error, call: ["github.com/zeromicro/go-zero/rest/httpx.{Error,ErrorCtx}"] }
  - { concept: sql.text, call: [github.com/zeromicro/go-zero/core/stores/sqlx.Session.Exec], position: 0 }
  - concept: sql.text
    call:
      - github.com/zeromicro/go-zero/core/stores/sqlx.Session.{ExecCtx,QueryRow,QueryRowPartial,QueryRows}
      - github.com/zeromicro/go-zero/core/stores/sqlx.Session.QueryRowsPartial
    position: 1
  - concept: sql.text
    call:
      - github.com/zeromicro/go-zero/core/stores/sqlx.Session.{QueryRowCtx,QueryRowPartialCtx,QueryRowsCtx}
      - github.com/zeromicro/go-zero/core/stores/sqlx.Session.QueryRowsPartialCtx
    position: 2
