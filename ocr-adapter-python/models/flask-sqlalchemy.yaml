language: python
package: flask-sqlalchemy
imports: [flask_sqlalchemy]
unchecked:
  # The extension passes SQLAlchemy's names on, and makes its `Model` when it starts.
  - flask_sqlalchemy.SQLAlchemy.{Float,text,literal_column}
  - flask_sqlalchemy.SQLAlchemy.Model.query
returns:
  flask_sqlalchemy.SQLAlchemy.session: sqlalchemy.orm.Session
  flask_sqlalchemy.SQLAlchemy.engine: sqlalchemy.engine.Engine
  flask_sqlalchemy.SQLAlchemy.Model.query: flask_sqlalchemy.query.Query
  flask_sqlalchemy.query.Query.{filter,filter_by,join,outerjoin,options,order_by}: flask_sqlalchemy.query.Query
  flask_sqlalchemy.query.Query.{group_by,limit,offset,distinct}: flask_sqlalchemy.query.Query
extends:
  flask_sqlalchemy.query.Query: sqlalchemy.orm.Query
concepts:
  - { concept: db.read, call: ["flask_sqlalchemy.query.Query.{first_or_404,get_or_404,one_or_404}"] }
  - { concept: sql.fragment, call: ["flask_sqlalchemy.SQLAlchemy.{text,literal_column}"], position: 0, keyword: text }
  - { concept: number.float, call: [flask_sqlalchemy.SQLAlchemy.Float] }
  - { concept: number.float, value: [flask_sqlalchemy.SQLAlchemy.Float] }
  - { concept: db.write, call: ["flask_sqlalchemy.SQLAlchemy.{insert,update,delete}"] }
  - concept: db.query
    call:
      - flask_sqlalchemy.SQLAlchemy.{select,get_or_404,first_or_404,one_or_404,paginate}
      - flask_sqlalchemy.query.Query.paginate
