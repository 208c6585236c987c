language: rust
package: libxml
imports: [libxml]
# Its parser has no option that substitutes entities, so it has no `xml.document`.
concepts:
  - concept: xpath.query
    call:
      - libxml.xpath.Context.{evaluate,node_evaluate,findnodes,findvalue,findvalues}
      - libxml.tree.Node.{findnodes,findvalues}
    position: 0
