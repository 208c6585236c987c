language: javascript
package: [sqlstring, pg-format, sql-template-strings, sql-template-tag]
imports: [sqlstring, pg-format, sql-template-strings, sql-template-tag]
concepts:
  - concept: sql.fragment
    call:
      - sqlstring.{format,raw}
      - pg-format
      - sql-template-tag.raw
    position: 0
  - concept: sql.escaped
    call:
      - sqlstring.{escape,escapeId,format}
      - pg-format
      - pg-format.{ident,literal}
  # These tags bind what is put into their templates.
  - { concept: sql.escaped, call: [sql-template-strings, sql-template-strings.SQL, sql-template-tag] }
