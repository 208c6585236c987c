language: go
package: github.com/spf13/cast
imports: [github.com/spf13/cast]
behaviours:
  clean:
    - github.com/spf13/cast.{ToInt,ToInt32,ToInt64,ToUint,ToUint32,ToUint64,ToFloat32,ToFloat64,ToBool,ToTime}
    - github.com/spf13/cast.ToDuration
