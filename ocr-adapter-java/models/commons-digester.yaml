language: java
package: commons-digester:commons-digester
imports: [org.apache.commons.digester]
concepts:
  - { concept: xml.document, call: [org.apache.commons.digester.Digester.parse], position: 0 }
  - { concept: xml.open-by-default, call: [org.apache.commons.digester.Digester] }
  - { concept: xml.hardening, call: [org.apache.commons.digester.Digester.setEntityResolver] }
  - { concept: xml.feature, call: ["org.apache.commons.digester.Digester.{setFeature,setProperty}"], position: 0 }
