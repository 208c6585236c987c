# These build only the types that the code asks for, so they are no sinks.
language: go
package: [gopkg.in/yaml.v3, gopkg.in/yaml.v2, sigs.k8s.io/yaml]
imports: [gopkg.in/yaml, sigs.k8s.io/yaml]
behaviours:
  fill:
    - gopkg.in/yaml.Unmarshal
    - sigs.k8s.io/yaml.{Unmarshal,UnmarshalStrict}
