language: java
package:
  - jakarta.xml.bind:jakarta.xml.bind-api
  - javax.xml.bind:jaxb-api
imports: [jakarta.xml.bind, javax.xml.bind]
returns:
  jakarta.xml.bind.JAXBContext.newInstance: javax.xml.bind.JAXBContext
  javax.xml.bind.JAXBContext.newInstance: javax.xml.bind.JAXBContext
  jakarta.xml.bind.JAXBContext.createUnmarshaller: javax.xml.bind.Unmarshaller
  javax.xml.bind.JAXBContext.createUnmarshaller: javax.xml.bind.Unmarshaller
behaviours:
  derive:
    - jakarta.xml.bind.Unmarshaller.unmarshal
    - javax.xml.bind.Unmarshaller.unmarshal
concepts:
  - concept: costly.object
    call:
      - jakarta.xml.bind.JAXBContext.newInstance
      - javax.xml.bind.JAXBContext.newInstance
