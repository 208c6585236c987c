language: javascript
package: nuxt
imports: [getQuery, getRouterParam, getRouterParams, readBody, readMultipartFormData, sendRedirect, $fetch]
# Nuxt makes globals of these functions of h3 and ofetch.
unchecked: ["{getQuery,getRouterParam,getRouterParams,readBody,readMultipartFormData,sendRedirect,$fetch}"]
concepts:
  - { concept: remote-input, call: ["{getQuery,getRouterParam,getRouterParams,readBody,readMultipartFormData}"] }
  - { concept: request.structured, call: [readBody] }
  - { concept: redirect.url, call: [sendRedirect], position: 1 }
  - { concept: http.url, call: [$fetch], position: 0 }
