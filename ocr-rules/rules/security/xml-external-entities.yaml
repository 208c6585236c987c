id: security/xml-external-entities
title: XML external entity (XXE) injection
severity: high
category: security
cwe: [CWE-611]
asvs: [V1.5]
precision: unmeasured
owner: ocr
message: "`{sink}` parses `{source}`, and resolves the external entities in it"
suggestion: Disable DTDs or external entities in the parser.
description: |
  With external entities enabled, an attacker's XML document can read the server's files and call
  other hosts. The rule reports parsing of request data when the same file enables external
  entities, or creates a parser that resolves them by default and does not restrict it.
zh:
  title: XXE：解析请求中的 XML 时启用了外部实体
  message: "`{sink}` 解析 `{source}` 时会展开其中的实体"
  suggestion: 在解析器中禁用文档类型声明（DTD）或外部实体。
  description: |
    这样一来，文档就能读取服务器上的文件并访问其他主机。
    同一文件中创建了会解析实体的解析器且未加限制，或显式启用了实体解析时，本规则会报告。
match:
  taint:
    sources: ['Concept("remote-input")']
    sinks:
      - Concept("xml.document") where parser_follows_entities()
      - |
        Concept("xml.document")
        where inside (Function where has FunctionCall(arguments: [Concept("xml.external-entities"), true]))
          or inside (Function where has (Concept("xml.resolve-entities") where equals(true)))
tests:
  fires:
    - java: |
        import javax.xml.parsers.*;
        class A { void f(javax.servlet.ServletRequest r) throws Exception { DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(r.getInputStream()); } }
    - python: |
        from lxml import etree
        def f(request): return etree.fromstring(request.body, etree.XMLParser(resolve_entities=True))
    - javascript: |
        const libxml = require('libxmljs');
        exports.post = (req, res) => libxml.parseXml(req.body, { noent: true });
  silent:
    - java: |
        import javax.xml.parsers.*;
        class A {
          void f(javax.servlet.ServletRequest r) throws Exception {
            var factory = DocumentBuilderFactory.newInstance();
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            factory.newDocumentBuilder().parse(r.getInputStream());
          }
        }
    - python: |
        from xml.dom import minidom
        def f(request): return minidom.parseString(request.body)
    - javascript: |
        const libxml = require('libxmljs');
        exports.post = (req, res) => libxml.parseXml(req.body);
