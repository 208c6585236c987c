language: java
package: io.quarkus.resteasy.reactive:resteasy-reactive-common
imports: [org.jboss.resteasy.reactive]
concepts:
  - concept: remote-input
    parameter: ["org.jboss.resteasy.reactive.{RestQuery,RestPath,RestForm,RestHeader,RestCookie,RestMatrix}"]
