language: go
package: k8s.io/klog/v2
imports: [k8s.io/klog]
concepts:
  - { concept: format.none, call: ["k8s.io/klog.{Info,Warning,Error,Fatal}"] }
