language: ruby
returns:
  PG.{connect,Connection.open}: PG.Connection
  SQLite3.Database.open: SQLite3.Database
  ActiveRecord.Base.{connection,lease_connection}: ActiveRecord.Connection
  connection: ActiveRecord.Connection
extends:
  ApplicationRecord: ActiveRecord.Base
behaviours:
  # A stored record is not the key that found it, and the database picks its id.
  clean: ["*.{find,find_by,find_by!,find_by_id,id,ids}"]
concepts:
  - concept: sql.text
    call:
      - ActiveRecord.Connection.{execute,query,insert,update,delete}
      - "*.{exec_query,exec_insert,exec_update,exec_delete,select_all,select_one,select_rows,select_value,select_values}"
      - PG.Connection.{exec,query,async_exec,exec_params,send_query}
      - Mysql2.Client.{query,prepare}
      - SQLite3.Database.{execute,execute2,execute_batch,query,prepare,get_first_row,get_first_value}
    position: 0
  - { concept: sql.text, call: [PG.Connection.prepare], position: 1 }
  - { concept: sql.fragment, call: [Arel.sql], position: 0 }
  # These take a hash or a list too, and bind its values. Inside a model they have no receiver.
  - concept: sql.if-text
    call:
      - "{*.,}{where,rewhere,having,order,reorder,group,joins,select,pluck,from,lock}"
      - "{*.,}{find_by,find_by!,update_all,delete_by,destroy_by,find_by_sql,count_by_sql}"
      - "*.not"
      - ActiveRecord.Base.exists?
    position: 0
  - concept: sql.escaped
    call:
      - "{*.,}{quote,quote_string,quote_column_name,quote_table_name}"
      - "{*.,}{sanitize_sql,sanitize_sql_array,sanitize_sql_for_conditions,sanitize_sql_for_assignment}"
      - "*.{escape_string,escape_literal,escape_identifier,quote_ident}"
      - "{Mysql2.Client,PG.Connection}.escape"
