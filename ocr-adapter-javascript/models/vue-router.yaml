language: javascript
package: vue-router
imports: [vue-router]
returns:
  vue-router.useRoute: vue-router.RouteLocationNormalizedLoaded
concepts:
  - concept: browser-input
    value:
      - vue-router.RouteLocationNormalizedLoaded.{query,params,hash}
      - "*.$route"
