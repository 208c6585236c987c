language: java
imports: [javax.xml, org.xml.sax]
returns:
  javax.xml.parsers.DocumentBuilderFactory.{newInstance,newDefaultInstance}: javax.xml.parsers.DocumentBuilderFactory
  javax.xml.parsers.DocumentBuilderFactory.newNSInstance: javax.xml.parsers.DocumentBuilderFactory
  javax.xml.parsers.DocumentBuilderFactory.newDocumentBuilder: javax.xml.parsers.DocumentBuilder
  javax.xml.parsers.SAXParserFactory.{newInstance,newDefaultInstance,newNSInstance}: javax.xml.parsers.SAXParserFactory
  javax.xml.parsers.SAXParserFactory.newSAXParser: javax.xml.parsers.SAXParser
  javax.xml.parsers.SAXParser.getXMLReader: org.xml.sax.XMLReader
  org.xml.sax.helpers.XMLReaderFactory.createXMLReader: org.xml.sax.XMLReader
  javax.xml.stream.XMLInputFactory.{newInstance,newFactory,newDefaultFactory}: javax.xml.stream.XMLInputFactory
  javax.xml.transform.TransformerFactory.{newInstance,newDefaultInstance}: javax.xml.transform.TransformerFactory
  javax.xml.transform.TransformerFactory.newTemplates: javax.xml.transform.Templates
  javax.xml.transform.TransformerFactory.newTransformer: javax.xml.transform.Transformer
  javax.xml.transform.Templates.newTransformer: javax.xml.transform.Transformer
  javax.xml.validation.SchemaFactory.{newInstance,newDefaultInstance}: javax.xml.validation.SchemaFactory
  javax.xml.validation.SchemaFactory.newSchema: javax.xml.validation.Schema
  javax.xml.validation.Schema.newValidator: javax.xml.validation.Validator
  javax.xml.xpath.XPathFactory.{newInstance,newDefaultInstance}: javax.xml.xpath.XPathFactory
  javax.xml.xpath.XPathFactory.newXPath: javax.xml.xpath.XPath
extends:
  javax.xml.transform.sax.SAXTransformerFactory: javax.xml.transform.TransformerFactory
behaviours:
  derive: ["javax.xml.stream.XMLInputFactory.{createXMLStreamReader,createXMLEventReader}"]
  # A tree has been parsed already, so no entity is left to follow.
  clean: [javax.xml.transform.dom.DOMSource]
concepts:
  - concept: xml.document
    call:
      - javax.xml.parsers.DocumentBuilder.parse
      - javax.xml.parsers.SAXParser.parse
      - org.xml.sax.XMLReader.parse
      - javax.xml.stream.XMLInputFactory.{createXMLStreamReader,createXMLEventReader}
      - javax.xml.transform.Transformer.transform
      - javax.xml.validation.SchemaFactory.newSchema
      - javax.xml.validation.Validator.validate
    position: 0
  - concept: xml.open-by-default
    call:
      - javax.xml.parsers.DocumentBuilderFactory.{newInstance,newDefaultInstance,newNSInstance}
      - javax.xml.parsers.SAXParserFactory.{newInstance,newDefaultInstance,newNSInstance}
      - javax.xml.stream.XMLInputFactory.{newInstance,newFactory,newDefaultFactory}
      - javax.xml.transform.TransformerFactory.{newInstance,newDefaultInstance}
      - javax.xml.validation.SchemaFactory.{newInstance,newDefaultInstance}
      - org.xml.sax.helpers.XMLReaderFactory.createXMLReader
  - concept: xml.hardening
    call:
      - javax.xml.parsers.DocumentBuilder.setEntityResolver
      - org.xml.sax.XMLReader.setEntityResolver
      - javax.xml.stream.XMLInputFactory.setXMLResolver
  - concept: xml.hardening
    value:
      - javax.xml.XMLConstants.ACCESS_EXTERNAL_DTD
      - javax.xml.stream.XMLInputFactory.{SUPPORT_DTD,IS_SUPPORTING_EXTERNAL_ENTITIES}
  - { concept: xml.external-entities, value: [javax.xml.stream.XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES] }
  - concept: xml.feature
    call:
      - javax.xml.parsers.DocumentBuilderFactory.{setFeature,setAttribute}
      - javax.xml.parsers.SAXParserFactory.setFeature
      - javax.xml.parsers.SAXParser.setProperty
      - org.xml.sax.XMLReader.{setFeature,setProperty}
      - javax.xml.stream.XMLInputFactory.setProperty
      - javax.xml.transform.TransformerFactory.{setFeature,setAttribute}
      - javax.xml.validation.SchemaFactory.{setFeature,setProperty}
      - javax.xml.validation.Validator.{setFeature,setProperty}
    position: 0
  # A stylesheet can call Java methods.
  - { concept: code.text, call: ["javax.xml.transform.TransformerFactory.{newTransformer,newTemplates}"], position: 0 }
  - { concept: xpath.query, call: ["javax.xml.xpath.XPath.{compile,evaluate,evaluateExpression}"], position: 0 }
