language: rust
package: sea-query
imports: [sea_query]
concepts:
  - concept: sql.fragment
    call: ["sea_query.Expr.{cust,cust_with_values,cust_with_expr,cust_with_exprs}"]
    position: 0
