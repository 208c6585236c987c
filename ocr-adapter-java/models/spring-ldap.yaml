language: java
package: org.springframework.ldap:spring-ldap-core
imports: [org.springframework.ldap]
returns:
  org.springframework.ldap.query.LdapQueryBuilder.{query,base}: org.springframework.ldap.query.LdapQueryBuilder
  org.springframework.ldap.query.LdapQueryBuilder.attributes: org.springframework.ldap.query.LdapQueryBuilder
  org.springframework.ldap.query.LdapQueryBuilder.searchScope: org.springframework.ldap.query.LdapQueryBuilder
  org.springframework.ldap.query.LdapQueryBuilder.countLimit: org.springframework.ldap.query.LdapQueryBuilder
  org.springframework.ldap.query.LdapQueryBuilder.timeLimit: org.springframework.ldap.query.LdapQueryBuilder
extends:
  org.springframework.ldap.core.LdapOperations: org.springframework.ldap.core.LdapTemplate
concepts:
  - { concept: ldap.filter, call: ["org.springframework.ldap.core.LdapTemplate.{search,searchForObject}"], position: 1 }
  - concept: ldap.filter
    call:
      - org.springframework.ldap.query.LdapQueryBuilder.filter
      - org.springframework.ldap.filter.HardcodedFilter
    position: 0
  - concept: ldap.escaped
    call:
      - org.springframework.ldap.support.LdapEncoder.filterEncode
      - org.springframework.ldap.filter.{EqualsFilter,LikeFilter,WhitespaceWildcardsFilter}
      - org.springframework.ldap.filter.{GreaterThanOrEqualsFilter,LessThanOrEqualsFilter}
