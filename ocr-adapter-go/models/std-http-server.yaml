language: go
imports: [net/http, mime/multipart]
# Made up, to tell a request's URL and a response's headers from any others.
unchecked: [net/http.RequestURL, net/http.ResponseHeader]
returns:
  net/http.Request.URL: net/http.RequestURL
  net/http.Request.Context: context.Context
  net/http.Request.MultipartReader: mime/multipart.Reader
  net/http.ResponseWriter.Header: net/http.ResponseHeader
  net/http.NewServeMux: net/http.ServeMux
  mime/multipart.Reader.{NextPart,NextRawPart}: mime/multipart.Part
concepts:
  - concept: remote-input
    call:
      - net/http.Request.{FormValue,PostFormValue,FormFile,MultipartReader,PathValue}
      - net/http.Request.{Cookie,Cookies,CookiesNamed,Referer,UserAgent,BasicAuth}
      - net/http.RequestURL.{Query,String,RequestURI,EscapedPath}
    value:
      - net/http.Request.{Body,Header,Form,PostForm,MultipartForm,RequestURI,Host}
      - net/http.RequestURL.{RawQuery,Path,RawPath}
  - concept: request.path
    call: ["net/http.RequestURL.{String,RequestURI,EscapedPath}"]
    value:
      - net/http.Request.RequestURI
      - net/http.RequestURL.{Path,RawPath}
  - { concept: request.host, value: [net/http.Request.Host] }
  - { concept: request.referrer, call: [net/http.Request.Referer] }
  - { concept: request.structured, value: [net/http.Request.Body] }
  - { concept: request.handle, parameter: [net/http.ResponseWriter] }
  # The library takes the folders off an upload's name. The header is often a second result, whose type is not known.
  - concept: file.name-only
    call: [mime/multipart.Part.FileName]
    value: [mime/multipart.FileHeader.Filename, "*.Filename"]
  - { concept: response.body, call: [net/http.ResponseWriter.Write], position: 0 }
  - { concept: response.header, call: ["net/http.ResponseHeader.{Set,Add}"], position: 1 }
  - { concept: response.headers, call: [net/http.ResponseWriter.Header] }
  - { concept: redirect.url, call: [net/http.Redirect], position: 2 }
  - { concept: redirect.url, call: [net/http.RedirectHandler], position: 0 }
  - { concept: file.path, call: [net/http.ServeFile], position: 2 }
  - { concept: request.path-check, call: [net/http.ServeFile] }
  - { concept: file.path, call: [net/http.Dir], position: 0 }
  - { concept: cookie.secure, field: [net/http.Cookie.Secure] }
  - concept: route
    call:
      - net/http.{Handle,HandleFunc}
      - net/http.ServeMux.{Handle,HandleFunc}
  - { concept: web.server, call: ["net/http.{ListenAndServe,ListenAndServeTLS}"] }
  - { concept: reply.error, call: ["net/http.{Error,NotFound}"] }
  - { concept: reply.status, call: [net/http.ResponseWriter.WriteHeader], position: 0 }
