language: java
package:
  - org.thymeleaf:thymeleaf
  - org.thymeleaf:thymeleaf-spring6
  - org.thymeleaf:thymeleaf-spring5
imports: [org.thymeleaf]
extends:
  org.thymeleaf.ITemplateEngine: org.thymeleaf.TemplateEngine
  org.thymeleaf.spring6.SpringTemplateEngine: org.thymeleaf.TemplateEngine
  org.thymeleaf.spring5.SpringTemplateEngine: org.thymeleaf.TemplateEngine
concepts:
  - { concept: template.name, call: [org.thymeleaf.TemplateEngine.process], position: 0 }
  - concept: template.data
    call:
      - org.thymeleaf.context.Context.setVariable
      - org.thymeleaf.context.WebContext.setVariable
  - concept: template.data
    call:
      - org.thymeleaf.context.Context.setVariables
      - org.thymeleaf.context.WebContext.setVariables
    position: 0
