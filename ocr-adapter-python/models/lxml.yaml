# Since lxml 5, a parser follows external entities only if it is asked to.
language: python
package: lxml
imports: [lxml]
concepts:
  - { concept: xml.document, call: [lxml.etree.parse], position: 0, keyword: source }
  - { concept: xml.document, call: ["lxml.etree.{fromstring,XML}"], position: 0, keyword: text }
  - { concept: xml.document, call: [lxml.etree.fromstringlist], position: 0, keyword: strings }
  - { concept: xml.document, call: [lxml.objectify.parse], position: 0, keyword: f }
  - { concept: xml.document, call: [lxml.objectify.fromstring], position: 0, keyword: xml }
  - { concept: xml.document, call: [lxml.etree.iterparse], position: 0, keyword: source }
  - concept: xml.resolve-entities
    call:
      - lxml.etree.{XMLParser,XMLPullParser,iterparse}
      - lxml.objectify.makeparser
    keyword: resolve_entities
  - { concept: xpath.query, call: ["lxml.etree.{XPath,ETXPath}"], position: 0, keyword: path }
