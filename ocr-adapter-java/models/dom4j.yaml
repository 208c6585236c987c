language: java
package: org.dom4j:dom4j
imports: [org.dom4j]
returns:
  org.dom4j.io.SAXReader.createDefault: org.dom4j.io.SAXReader
  org.dom4j.io.SAXReader.read: org.dom4j.Document
  org.dom4j.DocumentHelper.parseText: org.dom4j.Document
  org.dom4j.Document.getRootElement: org.dom4j.Element
extends:
  org.dom4j.{Document,Element}: org.dom4j.Node
behaviours:
  derive: [org.dom4j.io.SAXReader.read]
concepts:
  - { concept: xml.document, call: [org.dom4j.io.SAXReader.read], position: 0 }
  - { concept: xml.open-by-default, call: [org.dom4j.io.SAXReader] }
  - { concept: xml.hardening, call: [org.dom4j.io.SAXReader.setEntityResolver] }
  - { concept: xml.feature, call: ["org.dom4j.io.SAXReader.{setFeature,setProperty}"], position: 0 }
  - concept: xpath.query
    call:
      - org.dom4j.Node.{selectNodes,selectSingleNode,selectObject,valueOf,createXPath}
      - org.dom4j.DocumentHelper.createXPath
    position: 0
