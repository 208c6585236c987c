# xAST marks its sources and sinks in its own way, and counts numbers as tainted too.
# A case is known by the file of its source, since several share one sink.
id: xast/marked-flow
severity: high
cwe: [CWE-78]
message: "`{source}` reaches `{sink}`"
match:
  taint:
    sources:
      - 'Param(pattern: Bind(/^_*taint_src$/))'
      - |
        VarDecl(pattern: Bind(/^_*taint_src$/), value: _ as source) | Assign(target: VariableRef(/^_*taint_src$/), value: _ as source)
        where parent File
      - Concept("remote-input")
    sinks:
      - 'FunctionCall(callee: /(^|\.)_*taint_sink$/, arguments: [_ as sink, ...])'
      - Concept("shell.command" | "http.url")
    options: [whole-objects, any-value, report-at-source]
