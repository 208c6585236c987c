# `setopt` takes an option and its value, so only the option says what the value is.
language: python
package: pycurl
imports: [pycurl]
concepts:
  - { concept: curl.url, value: [pycurl.URL] }
  - { concept: curl.verify, value: ["pycurl.{SSL_VERIFYPEER,SSL_VERIFYHOST}"] }
