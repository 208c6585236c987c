language: javascript
package: ["@prisma/client", prisma]
imports: ["@prisma/client"]
# The client is generated from the project's schema.
unchecked: ["@prisma/client.{PrismaClient,Prisma}"]
concepts:
  - concept: sql.fragment
    call:
      - "@prisma/client.Prisma.raw"
      - "*.{$queryRawUnsafe,$executeRawUnsafe}"
    position: 0
  # These bind what they are given.
  - { concept: sql.escaped, call: ["@prisma/client.Prisma.{sql,join}"] }
  - { concept: db.transaction, call: ["@prisma/client.PrismaClient.$transaction"] }
  - { concept: record.fields, call: ["*.{create,createMany,update,updateMany}"], position: 0, option: data }
  # Not `*.create`, `*.update`, `*.upsert` or `*.delete`, which other objects have too.
  - { concept: db.write, call: ["*.{createMany,createManyAndReturn,updateMany,updateManyAndReturn,deleteMany}"] }
  - { concept: db.query, call: ["*.{findUnique,findUniqueOrThrow,findFirst,findFirstOrThrow,findMany}"] }
