language: javascript
package: "@elastic/elasticsearch"
imports: ["@elastic/elasticsearch"]
concepts:
  - { concept: tls.verify, call: ["@elastic/elasticsearch.Client"], option: tls.rejectUnauthorized }
