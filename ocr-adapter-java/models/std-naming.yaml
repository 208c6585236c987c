language: java
imports: [javax.naming]
extends:
  javax.naming.InitialContext: javax.naming.Context
  javax.naming.directory.InitialDirContext: javax.naming.directory.DirContext
  javax.naming.ldap.{LdapContext,InitialLdapContext}: javax.naming.directory.DirContext
behaviours:
  # A search by attributes escapes their values.
  clean:
    - javax.naming.directory.{BasicAttribute,BasicAttributes}
    - javax.naming.directory.BasicAttributes.put
    - javax.naming.directory.Attributes.put
concepts:
  # A name may be a URL, from which an object is loaded.
  - concept: code.text
    call:
      - javax.naming.Context.{lookup,lookupLink}
      - javax.naming.InitialContext.doLookup
    position: 0
  - { concept: ldap.filter, call: [javax.naming.directory.DirContext.search], position: 1 }
