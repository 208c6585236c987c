language: python
package: ldap3
imports: [ldap3]
concepts:
  - { concept: ldap.filter, call: [ldap3.Connection.search], position: 1, keyword: search_filter }
  - { concept: ldap.filter, call: ["*.paged_search"], position: 1, keyword: search_filter }
  - { concept: ldap.escaped, call: [ldap3.utils.conv.escape_filter_chars] }
  - { concept: credential, call: [ldap3.Connection], position: 2, keyword: password }
  - { concept: tls.mode, call: [ldap3.Tls], position: 2, keyword: validate }
