language: python
package: urllib3
imports: [urllib3]
extends:
  urllib3.ProxyManager: urllib3.PoolManager
concepts:
  - concept: http.url
    call:
      - urllib3.request
      - urllib3.PoolManager.{request,urlopen}
    position: 1
    keyword: url
  - { concept: http.url, call: ["urllib3.{HTTPConnectionPool,HTTPSConnectionPool}"], position: 0, keyword: host }
  - { concept: http.url, call: [urllib3.connection_from_url], position: 0, keyword: url }
  - concept: network.call
    call:
      - urllib3.request
      - urllib3.PoolManager.request
  - concept: tls.mode
    call:
      - urllib3.{PoolManager,ProxyManager,HTTPSConnectionPool}
      - urllib3.util.create_urllib3_context
      - urllib3.util.ssl_.create_urllib3_context
    keyword: cert_reqs
  - { concept: tls.verify, call: ["urllib3.{PoolManager,ProxyManager,HTTPSConnectionPool}"], keyword: assert_hostname }
  - concept: connect.timeout
    call: &connect-timeout
      - urllib3.Timeout
      - urllib3.util.Timeout
    keyword: connect
  - concept: time.seconds
    call: *connect-timeout
    keyword: connect
