language: java
package: org.apache.thrift:libthrift
imports: [org.apache.thrift]
concepts:
  - { concept: rpc.request, parameter_of_method: ["*.Iface.*"], position: 0 }
  - { concept: remote-input, parameter_of_method: ["*.Iface.*"], position: 0, onward: true }
