# Scripts, templates and LDAP.
language: rust
returns:
  rhai.Engine.new: rhai.Engine
concepts:
  - { concept: code.text, call: [tera.Tera.one_off, "rhai.Engine.{eval,run}", "*.{render_str,render_template}"], position: 0 }
  - { concept: ldap.filter, call: ["ldap3.{Ldap,LdapConn}.search"], position: 2 }
  - { concept: ldap.escaped, call: [ldap3.ldap_escape] }
