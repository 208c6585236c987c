language: java
package: org.apache.velocity:velocity-engine-core
imports: [org.apache.velocity]
returns:
  org.apache.velocity.app.VelocityEngine.getTemplate: org.apache.velocity.Template
extends:
  org.apache.velocity.app.Velocity: org.apache.velocity.app.VelocityEngine
concepts:
  - { concept: code.text, call: [org.apache.velocity.app.VelocityEngine.evaluate], position: 3 }
  - concept: template.name
    call: ["org.apache.velocity.app.VelocityEngine.{getTemplate,mergeTemplate}"]
    position: 0
  - { concept: template.data, call: [org.apache.velocity.Template.merge], position: 0 }
