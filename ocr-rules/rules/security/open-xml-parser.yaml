id: security/open-xml-parser
title: An XML parser follows external entities
severity: low
category: security
cwe: [CWE-611]
asvs: [V1.5]
precision: low
heuristic: true
yields_to: [security/xml-external-entities]
owner: ocr
message: "`{sink}` parses `{source}`, and follows the entities in it"
suggestion: Switch off document types or external entities in the parser.
description: |
  The file makes a parser that follows entities by default, restricts it nowhere, and gives it a
  document that the caller chose. No request is known to reach it. A bundled resource is left alone.
match:
  taint:
    sources:
      - 'Param(pattern: Bind) where file_has("xml.open-by-default") and not in_test()'
    sinks:
      - |
        Concept("xml.document") where file_has("xml.open-by-default") and not file_has("xml.hardening")
          and not inside (File where has (Concept("xml.feature")
            where (value_matches(/(?i)doctype|external|dtd|secure-processing/) or source_matches(/(?i)doctype|external|dtd|secure_processing/))
            and not parent FunctionCall(arguments: [(_ where value_matches(/external/)), true])))
    sanitizers: ['FunctionCall(callee: "getResource" | "getResourceAsStream")']
    options: [nearby-only]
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
