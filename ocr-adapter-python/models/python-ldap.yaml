language: python
package: python-ldap
imports: [ldap]
returns:
  ldap.initialize: ldap.ldapobject.SimpleLDAPObject
concepts:
  - concept: ldap.filter
    call: ["ldap.ldapobject.SimpleLDAPObject.{search,search_ext}"]
    position: 2
    keyword: filterstr
  - { concept: ldap.filter, call: ["*.{search_s,search_st,search_ext_s}"], position: 2, keyword: filterstr }
  - { concept: ldap.escaped, call: ["ldap.filter.{escape_filter_chars,filter_format}"] }
  - concept: credential
    call: ["ldap.ldapobject.SimpleLDAPObject.{simple_bind,simple_bind_s}"]
    position: 1
    keyword: cred
