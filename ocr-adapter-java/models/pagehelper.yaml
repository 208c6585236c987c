# Newer versions refuse some words in an order, but do not make it safe.
language: java
package: com.github.pagehelper:pagehelper
imports: [com.github.pagehelper]
returns:
  com.github.pagehelper.PageHelper.{startPage,offsetPage}: com.github.pagehelper.Page
concepts:
  - concept: sql.fragment
    call:
      - com.github.pagehelper.PageHelper.orderBy
      - com.github.pagehelper.Page.{setOrderBy,setUnsafeOrderBy}
    position: 0
  - { concept: sql.fragment, call: [com.github.pagehelper.PageHelper.startPage], position: 2 }
