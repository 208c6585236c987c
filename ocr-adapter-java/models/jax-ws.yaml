language: java
package:
  - jakarta.xml.ws:jakarta.xml.ws-api
  - javax.jws:javax.jws-api
imports: [jakarta.jws, javax.jws]
concepts:
  - concept: remote-input
    parameter:
      - jakarta.jws.WebParam
      - javax.jws.WebParam
  - concept: remote-input
    parameter_of:
      - jakarta.jws.WebMethod
      - javax.jws.WebMethod
