language: javascript
package: [playwright, playwright-core]
imports: [playwright, playwright-core]
returns:
  playwright.{chromium,firefox,webkit}: playwright.BrowserType
  playwright.BrowserType.{launch,connect}: playwright.Browser
  playwright.Browser.newContext: playwright.BrowserContext
  playwright.Browser.newPage: playwright.Page
  playwright.BrowserContext.newPage: playwright.Page
extends:
  playwright-core: playwright
concepts:
  - { concept: http.url, call: [playwright.Page.goto], position: 0 }
  - { concept: file.path, call: ["playwright.Page.{pdf,screenshot}"], position: 0, option: path }
