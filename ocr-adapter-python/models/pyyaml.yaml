language: python
package: pyyaml
imports: [yaml]
concepts:
  - { concept: serialized.object, call: ["yaml.{unsafe_load,unsafe_load_all}"], position: 0, keyword: stream }
  - { concept: serialized.yaml, call: ["yaml.{load,load_all}"], position: 0, keyword: stream }
  - { concept: resource.borrower, call: ["yaml.{load,safe_load,dump}"] }
