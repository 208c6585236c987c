# XML, LDAP, serialised objects, scripts and templates.
language: java
returns:
  javax.xml.parsers.DocumentBuilderFactory.newInstance: javax.xml.parsers.DocumentBuilderFactory
  javax.xml.parsers.DocumentBuilderFactory.newDocumentBuilder: javax.xml.parsers.DocumentBuilder
  javax.xml.parsers.SAXParserFactory.newInstance: javax.xml.parsers.SAXParserFactory
  javax.xml.parsers.SAXParserFactory.newSAXParser: javax.xml.parsers.SAXParser
  "{javax.xml.parsers.SAXParser.getXMLReader,org.xml.sax.helpers.XMLReaderFactory.createXMLReader}": org.xml.sax.XMLReader
  javax.xml.stream.XMLInputFactory.{newInstance,newFactory}: javax.xml.stream.XMLInputFactory
  javax.xml.xpath.XPathFactory.newInstance: javax.xml.xpath.XPathFactory
  javax.xml.xpath.XPathFactory.newXPath: javax.xml.xpath.XPath
  javax.script.ScriptEngineManager.getEngineBy{Name,Extension,MimeType}: javax.script.ScriptEngine
  org.springframework.ldap.query.LdapQueryBuilder.{query,base,attributes,searchScope,countLimit,timeLimit}: org.springframework.ldap.query.LdapQueryBuilder
extends:
  javax.naming.{directory.InitialDirContext,ldap.LdapContext,ldap.InitialLdapContext}: javax.naming.directory.DirContext
  org.springframework.expression.spel.standard.SpelExpressionParser: org.springframework.expression.ExpressionParser
behaviours:
  # A search by attributes escapes their values.
  clean: ["javax.naming.directory.{BasicAttribute,BasicAttributes,BasicAttributes.put,Attributes.put}"]
concepts:
  - concept: xml.document
    call:
      - javax.xml.parsers.{DocumentBuilder,SAXParser}.parse
      - org.xml.sax.XMLReader.parse
      - javax.xml.stream.XMLInputFactory.{createXMLStreamReader,createXMLEventReader}
      - org.dom4j.io.SAXReader.read
      - org.jdom2.input.SAXBuilder.build
    position: 0
  - concept: xml.open-by-default
    call:
      - javax.xml.{parsers.DocumentBuilderFactory,parsers.SAXParserFactory,stream.XMLInputFactory}.{newInstance,newFactory}
      - org.xml.sax.helpers.XMLReaderFactory.createXMLReader
      - org.dom4j.io.SAXReader
      - org.jdom2.input.SAXBuilder
  - concept: xml.hardening
    call:
      - "*.{setFeature,setEntityResolver}"
      - javax.xml.parsers.DocumentBuilderFactory.setAttribute
      - javax.xml.{stream.XMLInputFactory,parsers.SAXParser}.setProperty
  - concept: xpath.query
    call: ["javax.xml.xpath.XPath.{compile,evaluate}", "org.dom4j.{Document,Node,Element}.{selectNodes,selectSingleNode}"]
    position: 0
  - { concept: ldap.filter, call: [javax.naming.directory.DirContext.search, org.springframework.ldap.core.LdapTemplate.search], position: 1 }
  - { concept: ldap.filter, call: [org.springframework.ldap.query.LdapQueryBuilder.filter], position: 0 }
  - concept: ldap.escaped
    call:
      - org.springframework.ldap.support.LdapEncoder.{filterEncode,nameEncode}
      - org.springframework.ldap.filter.{Equals,Like,WhitespaceWildcards,GreaterThanOrEquals,LessThanOrEquals}Filter
      - "*.{encodeForLDAP,encodeForDN}"
  - { concept: xpath.escaped, call: ["*.encodeForXPath"] }
  - concept: serialized.object
    call: ["java.io.ObjectInputStream.{readObject,readUnshared}", java.beans.XMLDecoder.readObject]
    receiver: true
  - concept: serialized.object
    call: ["org.{apache.commons.lang,apache.commons.lang3,springframework.util}.SerializationUtils.deserialize"]
    position: 0
  - { concept: serialized.filter, call: [java.io.ObjectInputStream.setObjectInputFilter] }
  - concept: code.text
    call:
      - javax.script.ScriptEngine.eval
      - groovy.lang.GroovyShell.{evaluate,parse}
      - org.springframework.expression.ExpressionParser.parseExpression
      - ognl.Ognl.{getValue,parseExpression}
      - org.mvel2.MVEL.eval
    position: 0
  - { concept: code.text, call: ["org.apache.velocity.app.{Velocity,VelocityEngine}.evaluate"], position: 3 }
  - { concept: code.text, call: [freemarker.template.Template], position: 1 }
