language: go
package: github.com/Masterminds/squirrel
imports: [github.com/Masterminds/squirrel]
returns:
  github.com/Masterminds/squirrel.StatementBuilder: github.com/Masterminds/squirrel.StatementBuilderType
  github.com/Masterminds/squirrel.Select: github.com/Masterminds/squirrel.SelectBuilder
  github.com/Masterminds/squirrel.StatementBuilderType.Select: github.com/Masterminds/squirrel.SelectBuilder
  github.com/Masterminds/squirrel.Update: github.com/Masterminds/squirrel.UpdateBuilder
  github.com/Masterminds/squirrel.StatementBuilderType.Update: github.com/Masterminds/squirrel.UpdateBuilder
  github.com/Masterminds/squirrel.Delete: github.com/Masterminds/squirrel.DeleteBuilder
  github.com/Masterminds/squirrel.StatementBuilderType.Delete: github.com/Masterminds/squirrel.DeleteBuilder
  github.com/Masterminds/squirrel.{Insert,Replace}: github.com/Masterminds/squirrel.InsertBuilder
  github.com/Masterminds/squirrel.StatementBuilderType.{Insert,Replace}: github.com/Masterminds/squirrel.InsertBuilder
builders:
  - github.com/Masterminds/squirrel.{StatementBuilderType,SelectBuilder,UpdateBuilder,DeleteBuilder,InsertBuilder}
concepts:
  # It quotes no name.
  - concept: sql.fragment
    call:
      - github.com/Masterminds/squirrel.{Select,Update,Delete,Insert,Replace}
      - github.com/Masterminds/squirrel.StatementBuilderType.{Select,Update,Delete,Insert,Replace}
      - github.com/Masterminds/squirrel.SelectBuilder.{Columns,From,GroupBy,OrderBy}
      - github.com/Masterminds/squirrel.UpdateBuilder.{Table,OrderBy}
      - github.com/Masterminds/squirrel.DeleteBuilder.{From,OrderBy}
      - github.com/Masterminds/squirrel.InsertBuilder.{Into,Columns}
    position: 0
    onward: true
  - concept: sql.fragment
    call:
      - github.com/Masterminds/squirrel.Expr
      - github.com/Masterminds/squirrel.SelectBuilder.{Prefix,Suffix,Join,LeftJoin,RightJoin,InnerJoin,CrossJoin}
      - github.com/Masterminds/squirrel.UpdateBuilder.{Prefix,Suffix,Set}
      - github.com/Masterminds/squirrel.DeleteBuilder.{Prefix,Suffix}
      - github.com/Masterminds/squirrel.InsertBuilder.{Prefix,Suffix}
    position: 0
  - concept: sql.if-text
    call:
      - github.com/Masterminds/squirrel.SelectBuilder.{Where,Having,Column,JoinClause,OrderByClause}
      - github.com/Masterminds/squirrel.UpdateBuilder.Where
      - github.com/Masterminds/squirrel.DeleteBuilder.Where
    position: 0
  - concept: record.fields
    call: [github.com/Masterminds/squirrel.UpdateBuilder.SetMap, github.com/Masterminds/squirrel.InsertBuilder.SetMap]
    position: 0
  # These bind their values.
  - concept: sql.escaped
    call: ["github.com/Masterminds/squirrel.{Eq,NotEq,Like,NotLike,ILike,NotILike,Lt,LtOrEq,Gt,GtOrEq}"]
  - concept: db.write
    call:
      - github.com/Masterminds/squirrel.{Insert,Replace,Update,Delete}
      - github.com/Masterminds/squirrel.StatementBuilderType.{Insert,Replace,Update,Delete}
  - concept: db.query
    call:
      - github.com/Masterminds/squirrel.Select
      - github.com/Masterminds/squirrel.StatementBuilderType.Select
