language: javascript
package: "@sveltejs/kit"
imports: ["@sveltejs/kit", $app]
# The bundler makes these modules.
unchecked: [$app]
parameters:
  - { named: [event], types: ["@sveltejs/kit.RequestEvent"] }
returns:
  "@sveltejs/kit.RequestEvent.request": web.Request
extends:
  "@sveltejs/kit.ServerLoadEvent": "@sveltejs/kit.RequestEvent"
behaviours:
  exit: ["@sveltejs/kit.{error,redirect}"]
concepts:
  - concept: remote-input
    value:
      - "@sveltejs/kit.RequestEvent.params"
      - "@sveltejs/kit.RequestEvent.url.searchParams"
  - { concept: remote-input, call: ["@sveltejs/kit.RequestEvent.cookies.get"] }
  - { concept: request.store, value: ["@sveltejs/kit.RequestEvent.locals"] }
  - { concept: redirect.url, call: ["@sveltejs/kit.redirect"], position: 1 }
  - { concept: browser-input, value: ["$app/state.page.{params,url.searchParams,url.hash}"] }
