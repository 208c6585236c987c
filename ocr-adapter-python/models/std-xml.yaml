# These parsers follow external entities only where a feature is switched on. ElementTree never does.
language: python
imports: [xml]
returns:
  xml.sax.make_parser: xml.sax.xmlreader.XMLReader
concepts:
  - concept: xml.document
    call:
      - xml.sax.parse
      - xml.sax.xmlreader.XMLReader.parse
    position: 0
    keyword: source
  - concept: xml.document
    call:
      - xml.sax.parseString
      - xml.dom.minidom.parseString
      - xml.dom.pulldom.parseString
    position: 0
    keyword: string
  - { concept: xml.document, call: [xml.dom.minidom.parse], position: 0, keyword: file }
  - { concept: xml.document, call: [xml.dom.pulldom.parse], position: 0, keyword: stream_or_string }
  - { concept: xml.external-entities, value: ["xml.sax.handler.{feature_external_ges,feature_external_pes}"] }
  - { concept: xml.feature, call: [xml.sax.xmlreader.XMLReader.setFeature], position: 0, keyword: name }
  - { concept: html.escaped, call: ["xml.sax.saxutils.{escape,quoteattr}"] }
