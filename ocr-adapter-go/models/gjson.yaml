language: go
package: github.com/tidwall/gjson
imports: [github.com/tidwall/gjson]
returns:
  github.com/tidwall/gjson.{Get,GetBytes,Parse,ParseBytes}: github.com/tidwall/gjson.Result
  github.com/tidwall/gjson.Result.Get: github.com/tidwall/gjson.Result
behaviours:
  clean: ["github.com/tidwall/gjson.Result.{Int,Uint,Float,Bool,Time}"]
