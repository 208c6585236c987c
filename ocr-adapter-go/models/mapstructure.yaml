language: go
package: github.com/mitchellh/mapstructure
imports: [github.com/mitchellh/mapstructure]
behaviours:
  fill: ["github.com/mitchellh/mapstructure.{Decode,WeakDecode}"]
