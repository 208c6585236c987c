language: python
package: google-cloud-bigquery
imports: [google.cloud.bigquery]
concepts:
  - concept: sql.fragment
    call: ["google.cloud.bigquery.Client.{query,query_and_wait}"]
    position: 0
    keyword: query
