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
