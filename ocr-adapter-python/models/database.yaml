language: python
returns:
  "{sqlite3,psycopg2,psycopg,pymysql,MySQLdb,mysql.connector,pyodbc,oracledb}.connect": dbapi.Connection
  psycopg2.pool.{SimpleConnectionPool,ThreadedConnectionPool}.getconn: dbapi.Connection
  psycopg_pool.{ConnectionPool,AsyncConnectionPool}.connection: dbapi.Connection
  "{aiosqlite,psycopg.AsyncConnection}.connect": dbapi.Connection
  dbapi.Connection.{cursor,execute}: dbapi.Cursor
  asyncpg.{connect,create_pool}: asyncpg.Connection
  asyncpg.Connection.acquire: asyncpg.Connection
  django.db.models.Model.objects: django.db.models.QuerySet
  django.db.models.QuerySet.{all,filter,exclude,annotate,order_by,select_related,prefetch_related,values,values_list,only,defer,using,distinct}: django.db.models.QuerySet
  flask_sqlalchemy.SQLAlchemy.session: sqlalchemy.orm.Session
  flask_sqlalchemy.SQLAlchemy.Model.query: sqlalchemy.orm.Query
  sqlalchemy.orm.Session.query: sqlalchemy.orm.Query
  sqlalchemy.orm.Query.{filter,filter_by,join,outerjoin,options,order_by,limit,offset}: sqlalchemy.orm.Query
extends:
  "{sqlite3,psycopg,pymysql}.Connection": dbapi.Connection
  "{sqlite3,psycopg}.Cursor": dbapi.Cursor
  "{psycopg.AsyncConnection,aiosqlite.Connection,psycopg2.extensions.connection}": dbapi.Connection
  django.db.connection: dbapi.Connection
  django.contrib.auth.models.{User,AbstractUser,Group}: django.db.models.Model
  "{sqlalchemy.ext.asyncio.AsyncSession,sqlmodel.Session}": sqlalchemy.orm.Session
  asyncpg.Pool: asyncpg.Connection
concepts:
  - concept: db.read
    call:
      - django.db.models.QuerySet.{get,aget,first,last,count,exists,aggregate,latest,earliest}
      - django.shortcuts.get_object_or_404
      - sqlalchemy.orm.Query.{get,all,first,one,one_or_none,scalar,count,first_or_404,get_or_404}
      - sqlalchemy.orm.Session.{get,scalar,scalars}
      - asyncpg.Connection.{fetch,fetchrow,fetchval}
  - concept: sql.text
    call: ["dbapi.{Connection,Cursor}.execute", asyncpg.Connection.execute]
    position: 0
  - concept: db.transaction
    call: [django.db.transaction.atomic, "sqlalchemy.orm.Session.{begin,begin_nested}", asyncpg.Connection.transaction, dbapi.Connection.transaction]
  - concept: credential
    call: ["{psycopg2,psycopg,pymysql,MySQLdb,mysql.connector,oracledb,asyncpg}.connect", redis.Redis, pymongo.MongoClient]
    keyword: password
  - concept: sql.fragment
    call:
      - dbapi.{Connection,Cursor}.{executemany,executescript}
      - asyncpg.Connection.{fetch,fetchrow,fetchval,executemany}
      - "{sqlalchemy,sqlalchemy.sql,sqlmodel}.{text,literal_column}"
      - "*.exec_driver_sql"
      - django.db.models.{QuerySet.raw,expressions.RawSQL}
      - pandas.{read_sql,read_sql_query}
    position: 0
  - { concept: sql.escaped, call: ["{psycopg2,psycopg}.sql.{Identifier,Literal}", "*.{escape_string,quote_name,mogrify}"] }
  - { concept: sql.fragment, call: [django.db.models.QuerySet.extra], keyword: where }
  - { concept: sql.fragment, call: ["{psycopg2,psycopg}.sql.SQL"], position: 0 }
  # A builder binds what it is given.
  - { concept: sql.escaped, call: ["{sqlalchemy,sqlmodel}.{select,insert,update,delete}"] }
  - { concept: resource.open, call: ["{psycopg2,psycopg,pymysql,MySQLdb,mysql.connector}.connect"] }
  - { concept: resource.dependent, call: [dbapi.Connection.cursor] }
