language: java
package: org.jsoup:jsoup
imports: [org.jsoup]
concepts:
  - { concept: http.url, call: [org.jsoup.Jsoup.connect], position: 0 }
  - { concept: html.escaped, call: [org.jsoup.Jsoup.clean] }
