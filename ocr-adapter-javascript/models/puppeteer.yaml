language: javascript
package: [puppeteer, puppeteer-core]
imports: [puppeteer, puppeteer-core]
returns:
  puppeteer.{launch,connect}: puppeteer.Browser
  puppeteer.Browser.newPage: puppeteer.Page
extends:
  puppeteer-core: puppeteer
concepts:
  - { concept: http.url, call: [puppeteer.Page.goto], position: 0 }
  - { concept: file.path, call: ["puppeteer.Page.{pdf,screenshot}"], position: 0, option: path }
