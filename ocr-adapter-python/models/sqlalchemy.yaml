language: python
package: sqlalchemy
imports: [sqlalchemy]
unchecked:
  # Removed in SQLAlchemy 2.0.
  - sqlalchemy.engine.Engine.execute
returns:
  sqlalchemy.create_engine: sqlalchemy.engine.Engine
  sqlalchemy.engine.create_engine: sqlalchemy.engine.Engine
  sqlalchemy.ext.asyncio.create_async_engine: sqlalchemy.engine.Engine
  sqlalchemy.engine.Engine.{connect,begin}: sqlalchemy.engine.Connection
  sqlalchemy.orm.Session.connection: sqlalchemy.engine.Connection
  sqlalchemy.engine.Engine.raw_connection: dbapi.Connection
  sqlalchemy.orm.scoped_session: sqlalchemy.orm.Session
  sqlalchemy.orm.sessionmaker.begin: sqlalchemy.orm.Session
  sqlalchemy.ext.asyncio.async_sessionmaker.begin: sqlalchemy.orm.Session
  sqlalchemy.orm.Session.query: sqlalchemy.orm.Query
  sqlalchemy.orm.Query.{filter,filter_by,join,outerjoin,options,order_by,group_by,limit,offset}: sqlalchemy.orm.Query
  sqlalchemy.orm.Query.distinct: sqlalchemy.orm.Query
  sqlalchemy.update: sqlalchemy.Update
  sqlalchemy.Update.where: sqlalchemy.Update
  sqlalchemy.insert: sqlalchemy.Insert
extends:
  sqlalchemy.sql: sqlalchemy
  sqlalchemy.sql.expression: sqlalchemy
  sqlalchemy.Engine: sqlalchemy.engine.Engine
  sqlalchemy.ext.asyncio.AsyncEngine: sqlalchemy.engine.Engine
  sqlalchemy.Connection: sqlalchemy.engine.Connection
  sqlalchemy.ext.asyncio.AsyncConnection: sqlalchemy.engine.Connection
  sqlalchemy.ext.asyncio.AsyncSession: sqlalchemy.orm.Session
  sqlalchemy.orm.session.Session: sqlalchemy.orm.Session
concepts:
  - concept: db.read
    call:
      - sqlalchemy.orm.Query.{get,all,first,one,one_or_none,scalar,count}
      - sqlalchemy.orm.Session.{get,scalar,scalars}
  - { concept: db.transaction, call: ["sqlalchemy.orm.Session.{begin,begin_nested}"] }
  - { concept: sql.fragment, call: ["sqlalchemy.{text,literal_column}"], position: 0, keyword: text }
  - { concept: sql.fragment, call: [sqlalchemy.DDL], position: 0, keyword: statement }
  - concept: sql.fragment
    call:
      - "*.exec_driver_sql"
      - sqlalchemy.engine.Connection.exec_driver_sql
    position: 0
    keyword: statement
  # Before 2.0, these run plain text too.
  - concept: sql.if-text
    call:
      - sqlalchemy.orm.Session.execute
      - sqlalchemy.engine.Connection.execute
      - sqlalchemy.engine.Engine.execute
    position: 0
    keyword: statement
  # A builder binds what it is given.
  - { concept: sql.escaped, call: ["sqlalchemy.{select,insert,update,delete,bindparam,literal}"] }
  - { concept: record.fields, call: [sqlalchemy.orm.Query.update], position: 0, keyword: values }
  - concept: record.fields
    call: &record-fields
      - sqlalchemy.Update.values
      - sqlalchemy.Insert.values
    position: 0
  - concept: record.fields
    call: *record-fields
  - concept: async.call
    call: ["sqlalchemy.ext.asyncio.AsyncSession.{commit,rollback,flush,refresh,execute,delete}"]
  - { concept: costly.object, call: [sqlalchemy.create_engine] }
  - { concept: number.float, call: [sqlalchemy.Float] }
  - { concept: number.float, value: [sqlalchemy.Float] }
  - concept: db.write
    call:
      - sqlalchemy.{insert,update,delete}
      - sqlalchemy.dialects.{postgresql,mysql,sqlite}.insert
      - sqlalchemy.Table.{insert,update,delete}
      - sqlalchemy.orm.Session.{add,add_all,delete,merge}
      - sqlalchemy.orm.Query.{update,delete}
      - "*.{bulk_save_objects,bulk_insert_mappings,bulk_update_mappings}"
  - concept: db.query
    call:
      - sqlalchemy.select
      - sqlalchemy.future.select
      - sqlalchemy.Table.select
      - sqlalchemy.orm.Session.{query,refresh}
