language: java
package: org.apache.thrift:libthrift
imports: [org.apache.thrift]
concepts:
  - { concept: remote-input, parameter_of_method: ["*.Iface.*"], position: 0, onward: true }
