language: rust
package: ldap3
imports: [ldap3]
returns:
  ldap3.LdapConn.{with_settings,from_url}: ldap3.LdapConn
builders: [ldap3.LdapConnSettings]
concepts:
  - concept: ldap.filter
    call:
      - ldap3.Ldap.search
      - ldap3.LdapConn.search
      - "*.streaming_search"
    position: 2
  # `dn_escape` leaves `*` and `(` as they are.
  - { concept: ldap.escaped, call: [ldap3.ldap_escape] }
  - { concept: tls.skip-verify, call: [ldap3.LdapConnSettings.set_no_tls_verify], position: 0 }
