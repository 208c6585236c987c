language: java
package: commons-jxpath:commons-jxpath
imports: [org.apache.commons.jxpath]
returns:
  org.apache.commons.jxpath.JXPathContext.newContext: org.apache.commons.jxpath.JXPathContext
concepts:
  # Its paths can call Java methods.
  - concept: code.text
    call: ["org.apache.commons.jxpath.JXPathContext.{getValue,iterate,selectNodes,selectSingleNode,compile}"]
    position: 0
