language: javascript
package: [react-router, react-router-dom, "@remix-run/node", "@remix-run/react"]
imports: [react-router, react-router-dom, "@remix-run/node", "@remix-run/react"]
returns:
  react-router.LoaderFunctionArgs.request: web.Request
extends:
  react-router-dom: react-router
  "@remix-run/node": react-router
  "@remix-run/react": react-router
  react-router.ActionFunctionArgs: react-router.LoaderFunctionArgs
  "@remix-run/node.{LoaderFunctionArgs,ActionFunctionArgs}": react-router.LoaderFunctionArgs
concepts:
  - { concept: remote-input, value: [react-router.LoaderFunctionArgs.params] }
  - { concept: browser-input, call: ["react-router.{useSearchParams,useParams}"] }
  - { concept: redirect.url, call: ["react-router.{redirect,redirectDocument}"], position: 0 }
