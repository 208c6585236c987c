language: go
package: github.com/json-iterator/go
imports: [github.com/json-iterator/go]
behaviours:
  fill: ["github.com/json-iterator/go.{Unmarshal,UnmarshalFromString}"]
