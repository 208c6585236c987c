language: go
package: github.com/gorilla/mux
imports: [github.com/gorilla/mux]
returns:
  github.com/gorilla/mux.NewRouter: github.com/gorilla/mux.Router
  github.com/gorilla/mux.Route.Subrouter: github.com/gorilla/mux.Router
  github.com/gorilla/mux.Router.{PathPrefix,Path,Methods,Host,NewRoute}: github.com/gorilla/mux.Route
concepts:
  - { concept: remote-input, call: [github.com/gorilla/mux.Vars] }
  - { concept: route, call: ["github.com/gorilla/mux.Router.{Handle,HandleFunc}"] }
