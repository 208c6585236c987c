language: javascript
package: objection
imports: [objection]
returns:
  objection.Model.{query,$query,$relatedQuery}: objection.QueryBuilder
builders: [objection.QueryBuilder]
concepts:
  - concept: sql.fragment
    call:
      - objection.raw
      - "*.{whereRaw,andWhereRaw,orWhereRaw,havingRaw,orderByRaw,groupByRaw,joinRaw}"
    position: 0
  - concept: record.fields
    call: ["objection.QueryBuilder.{insert,insertAndFetch,insertGraph,patch,update,upsertGraph}"]
    position: 0
  - { concept: record.fields, call: ["objection.QueryBuilder.{patchAndFetchById,updateAndFetchById}"], position: 1 }
  - concept: db.write
    call:
      - objection.QueryBuilder.{insert,insertAndFetch,insertGraph,upsertGraph,patch,patchAndFetch,patchAndFetchById}
      - objection.QueryBuilder.{update,updateAndFetch,updateAndFetchById,delete,del,relate,unrelate,increment}
      - objection.QueryBuilder.decrement
  - { concept: db.query, call: ["objection.QueryBuilder.{select,first,resultSize,withGraphFetched,withGraphJoined}"] }
