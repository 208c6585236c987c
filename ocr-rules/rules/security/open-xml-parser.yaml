id: security/open-xml-parser
title: XML parser resolves external entities
severity: low
category: security
cwe: [CWE-611]
asvs: [V1.5]
precision: low
heuristic: true
yields_to: [security/xml-external-entities]
owner: ocr
message: the parser of this document resolves external entities, which can read files and call other hosts
suggestion: Disable DTDs or external entities in the parser.
description: |
  A parser that resolves external entities lets a document read local files and call other hosts
  (XXE). The rule reports a file that creates a parser with this default and does not restrict it,
  even though no request data is known to reach it. It does not report parsing a fixed file, a
  bundled resource or an already parsed tree.
zh:
  title: XML 解析器会解析外部实体
  message: "此文档的解析器会解析外部实体，可被用来读取文件和访问其他主机"
  suggestion: 在解析器中禁用文档类型声明（DTD）或外部实体。
  description: |
    解析外部实体的解析器会让文档读取本地文件并访问其他主机（XXE）。
    该文件创建了默认会解析实体的解析器，且未加限制。目前没有发现请求会到达这里。
    不报告固定的文件、随程序打包的资源和已解析好的文档树。
match:
  pattern: |
    Concept("xml.document") where parser_follows_entities() and not in_test()
      and not is (StringLiteral | New(arguments: [StringLiteral])) and not has New(arguments: [StringLiteral])
      and not from (_ where source_matches(/getResource|DOMSource|JAXBSource/))
      and not inside (Function where source_matches(/getResource(AsStream)?\(/))
tests:
  fires:
    - java: |
        import javax.xml.parsers.*;
        class A { void f(java.io.InputStream in) throws Exception { DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(in); } }
    - java: |
        import javax.xml.stream.*;
        class A { Object f(String text) throws Exception { return XMLInputFactory.newInstance().createXMLStreamReader(new java.io.StringReader(text)); } }
    - java: |
        import javax.xml.parsers.*;
        class A { void f(java.io.File file) throws Exception { SAXParserFactory.newInstance().newSAXParser().parse(file, new Handler()); } }
  silent:
    - java: |
        import javax.xml.parsers.*;
        class A { void f(String name) throws Exception { DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(A.class.getResourceAsStream(name)); } }
    - java: |
        import javax.xml.parsers.*;
        class A {
          void f(java.io.InputStream in) throws Exception {
            var factory = DocumentBuilderFactory.newInstance();
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            factory.newDocumentBuilder().parse(in);
          }
        }
    - python: |
        from xml.dom import minidom
        def f(text): return minidom.parseString(text)
