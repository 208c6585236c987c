language: java
package: org.yaml:snakeyaml
imports: [org.yaml.snakeyaml]
behaviours:
  derive: ["org.yaml.snakeyaml.Yaml.{load,loadAs,loadAll}"]
concepts:
  - { concept: serialized.object, call: ["org.yaml.snakeyaml.Yaml.{load,loadAs,loadAll}"], position: 0 }
  - { concept: serialized.filter, call: [org.yaml.snakeyaml.constructor.SafeConstructor] }
