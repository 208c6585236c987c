# These globals are listed as imports, so that code for a server does not load them.
language: javascript
imports: [window, document, location]
extends:
  window.location: location
  document.location: location
  window.document: document
concepts:
  - concept: browser-input
    value:
      - location.{hash,search,href}
      - document.{URL,documentURI,referrer}
  - { concept: html.content, call: ["document.{write,writeln}"], position: 0, onward: true }
  - { concept: redirect.url, field: [location.href, window.location, document.location] }
  - { concept: redirect.url, call: ["location.{assign,replace}"], position: 0 }
  - { concept: code.text, call: [window.eval], position: 0 }
  - { concept: http.url, call: [window.fetch], position: 0 }
