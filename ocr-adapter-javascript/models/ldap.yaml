language: javascript
package: [ldapjs, ldapts]
imports: [ldapjs, ldapts]
returns:
  ldapjs.createClient: ldapjs.Client
concepts:
  - { concept: ldap.filter, call: [ldapjs.Client.search, ldapts.Client.search], position: 1, option: filter }
  # A filter that is an object holds its value apart.
  - concept: ldap.escaped
    call:
      - ldapjs.EqualityFilter
      - ldapts.EqualityFilter
      - ldapts.escapeFilter
      - ldapts.Filter.escape
  - { concept: tls.verify, call: [ldapjs.createClient, ldapts.Client], option: tlsOptions.rejectUnauthorized }
