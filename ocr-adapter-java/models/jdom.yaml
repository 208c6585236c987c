language: java
package:
  - org.jdom:jdom2
  - org.jdom:jdom
imports: [org.jdom2, org.jdom]
returns:
  org.jdom2.xpath.XPathFactory.instance: org.jdom2.xpath.XPathFactory
extends:
  org.jdom.input.SAXBuilder: org.jdom2.input.SAXBuilder
behaviours:
  derive: [org.jdom2.input.SAXBuilder.build]
concepts:
  - { concept: xml.document, call: [org.jdom2.input.SAXBuilder.build], position: 0 }
  - concept: xml.open-by-default
    call:
      - org.jdom2.input.SAXBuilder
      - org.jdom.input.SAXBuilder
  - { concept: xml.hardening, call: [org.jdom2.input.SAXBuilder.setEntityResolver] }
  - { concept: xml.feature, call: ["org.jdom2.input.SAXBuilder.{setFeature,setProperty}"], position: 0 }
  - { concept: xpath.query, call: [org.jdom2.xpath.XPathFactory.compile], position: 0 }
