language: go
package: google.golang.org/protobuf
imports: [google.golang.org/protobuf]
behaviours:
  fill: [google.golang.org/protobuf/proto.Unmarshal, google.golang.org/protobuf/encoding/protojson.Unmarshal]
