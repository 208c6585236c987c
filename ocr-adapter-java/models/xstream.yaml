language: java
package: com.thoughtworks.xstream:xstream
imports: [com.thoughtworks.xstream]
concepts:
  - { concept: serialized.object, call: ["com.thoughtworks.xstream.XStream.{fromXML,unmarshal}"], position: 0 }
  - concept: serialized.filter
    call:
      - com.thoughtworks.xstream.XStream.{allowTypes,allowTypeHierarchy,allowTypesByWildcard}
      - com.thoughtworks.xstream.XStream.{allowTypesByRegExp,setupDefaultSecurity}
  - { concept: serialized.filter, value: [com.thoughtworks.xstream.security.NoTypePermission.NONE] }
