language: python
package: elasticsearch
imports: [elasticsearch]
concepts:
  - { concept: tls.verify, call: ["elasticsearch.{Elasticsearch,AsyncElasticsearch}"], keyword: verify_certs }
