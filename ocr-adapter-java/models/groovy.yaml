language: java
package:
  - org.apache.groovy:groovy
  - org.apache.groovy:groovy-templates
imports: [groovy]
extends:
  groovy.text.{SimpleTemplateEngine,GStringTemplateEngine,StreamingTemplateEngine}: groovy.text.TemplateEngine
concepts:
  - concept: code.text
    call:
      - groovy.lang.GroovyShell.{evaluate,parse,run}
      - groovy.lang.GroovyClassLoader.parseClass
      - groovy.util.Eval.me
      - groovy.text.TemplateEngine.createTemplate
    position: 0
