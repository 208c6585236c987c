language: java
package: org.mvel:mvel2
imports: [org.mvel2]
concepts:
  - concept: code.text
    call:
      - org.mvel2.MVEL.{eval,evalToString,evalToBoolean,compileExpression}
      - org.mvel2.templates.TemplateRuntime.eval
      - org.mvel2.templates.TemplateCompiler.compileTemplate
    position: 0
