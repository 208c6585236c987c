language: python
package: sqlmodel
imports: [sqlmodel]
returns:
  sqlmodel.create_engine: sqlalchemy.engine.Engine
extends:
  sqlmodel.Session: sqlalchemy.orm.Session
  sqlmodel.ext.asyncio.session.AsyncSession: sqlalchemy.orm.Session
concepts:
  - { concept: sql.fragment, call: ["sqlmodel.{text,literal_column}"], position: 0, keyword: text }
  # A builder binds what it is given.
  - { concept: sql.escaped, call: ["sqlmodel.{select,insert,update,delete}"] }
  - { concept: record.fields, call: [sqlmodel.SQLModel.sqlmodel_update], position: 0, keyword: obj }
  - { concept: db.write, call: ["sqlmodel.{insert,update,delete}"] }
  - { concept: db.query, call: [sqlmodel.select] }
