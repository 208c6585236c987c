language: go
package: github.com/julienschmidt/httprouter
imports: [github.com/julienschmidt/httprouter]
returns:
  github.com/julienschmidt/httprouter.New: github.com/julienschmidt/httprouter.Router
concepts:
  - concept: remote-input
    call: [github.com/julienschmidt/httprouter.ParamsFromContext]
    parameter: [github.com/julienschmidt/httprouter.Params]
  - concept: route
    call:
      - github.com/julienschmidt/httprouter.Router.{Handle,Handler,HandlerFunc}
      - "*.{GET,POST,PUT,PATCH,DELETE}"
