language: python
package: httplib2
imports: [httplib2]
concepts:
  - { concept: http.url, call: [httplib2.Http.request], position: 0, keyword: uri }
  - { concept: tls.skip-verify, call: [httplib2.Http], keyword: disable_ssl_certificate_validation }
  - { concept: credential, call: [httplib2.Http.add_credentials], position: 1, keyword: password }
