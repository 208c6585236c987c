language: rust
package: [mysql, mysql_async]
imports: [mysql, mysql_async]
returns:
  mysql.Pool.get_conn: mysql.PooledConn
  mysql.Pool.start_transaction: mysql.Transaction
  mysql.Conn.start_transaction: mysql.Transaction
extends:
  mysql.{PooledConn,Transaction}: mysql.Conn
  mysql_async.Pool: mysql.Pool
  mysql_async.Conn: mysql.Conn
  mysql_async.Transaction: mysql.Transaction
concepts:
  - concept: sql.text
    call:
      - mysql.Conn.{query,query_opt,query_iter,query_first,query_map,query_fold,query_drop}
      - mysql.Conn.{exec,exec_opt,exec_iter,exec_first,exec_map,exec_fold,exec_drop}
      - mysql_async.Conn.{query_stream,exec_stream}
    position: 0
  - { concept: sql.fragment, call: ["mysql.Conn.{prep,exec_batch}"], position: 0 }
  - { concept: db.transaction, call: [mysql.Pool.start_transaction, mysql.Conn.start_transaction] }
  - { concept: storage.write, call: [mysql.Transaction.commit, "mysql.Conn.{exec_drop,query_drop,exec_batch}"] }
  - concept: tls.skip-verify
    call: ["*.{with_danger_accept_invalid_certs,with_danger_skip_domain_validation}"]
    position: 0
