language: javascript
package: [libxmljs, libxmljs2]
imports: [libxmljs, libxmljs2]
returns:
  libxmljs.{parseXml,parseXmlString}: libxmljs.Document
extends:
  libxmljs2: libxmljs
concepts:
  - { concept: xml.document, call: ["libxmljs.{parseXml,parseXmlString}"], position: 0 }
  - { concept: xml.resolve-entities, call: ["libxmljs.{parseXml,parseXmlString}"], option: noent }
  - { concept: xpath.query, call: ["libxmljs.Document.{find,get}"], position: 0 }
