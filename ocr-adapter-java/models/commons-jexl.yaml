language: java
package:
  - org.apache.commons:commons-jexl3
  - org.apache.commons:commons-jexl
imports: [org.apache.commons.jexl3, org.apache.commons.jexl2]
returns:
  org.apache.commons.jexl3.JexlBuilder.create: org.apache.commons.jexl3.JexlEngine
extends:
  org.apache.commons.jexl2.JexlEngine: org.apache.commons.jexl3.JexlEngine
builders:
  - org.apache.commons.jexl3.JexlBuilder
concepts:
  - { concept: code.text, call: ["org.apache.commons.jexl3.JexlEngine.{createExpression,createScript}"], position: 0 }
