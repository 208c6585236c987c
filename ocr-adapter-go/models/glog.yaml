language: go
package: github.com/golang/glog
imports: [github.com/golang/glog]
concepts:
  - { concept: format.none, call: ["github.com/golang/glog.{Info,Warning,Error,Fatal}"] }
