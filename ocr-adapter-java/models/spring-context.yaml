language: java
package:
  - org.springframework:spring-context
  - org.springframework:spring-context-support
  - org.springframework:spring-beans
imports: [org.springframework]
extends:
  org.springframework.context.ApplicationContext: org.springframework.core.io.ResourceLoader
  org.springframework.ui.{ModelMap,ExtendedModelMap}: org.springframework.ui.Model
behaviours:
  same: [org.springframework.validation.annotation.Validated]
  setting: [org.springframework.beans.factory.annotation.Value]
  fill: [org.springframework.beans.BeanUtils.copyProperties]
concepts:
  - { concept: task.detached, call: [org.springframework.scheduling.annotation.Async] }
  - { concept: html.page, parameter: ["org.springframework.ui.{Model,ModelMap}"] }
  - concept: template.data
    call:
      - org.springframework.ui.Model.addAttribute
      - org.springframework.ui.ModelMap.put
  - { concept: template.data, call: [org.springframework.ui.Model.addAllAttributes], position: 0 }
  - { concept: code.text, call: [org.springframework.jndi.JndiTemplate.lookup], position: 0 }
  - concept: network.call
    call:
      - org.springframework.mail.MailSender.send
      - org.springframework.mail.javamail.JavaMailSender.send
