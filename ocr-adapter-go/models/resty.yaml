language: go
package: github.com/go-resty/resty/v2
imports: [github.com/go-resty/resty]
returns:
  github.com/go-resty/resty.{New,NewWithClient}: github.com/go-resty/resty.Client
  github.com/go-resty/resty.Client.{R,NewRequest}: github.com/go-resty/resty.Request
  github.com/go-resty/resty.Request.{Get,Post,Put,Patch,Delete,Head,Options,Execute}: github.com/go-resty/resty.Response
builders: ["github.com/go-resty/resty.{Client,Request}"]
concepts:
  - concept: http.url
    call:
      - github.com/go-resty/resty.Client.{SetBaseURL,SetHostURL}
      - github.com/go-resty/resty.Request.{Get,Post,Put,Patch,Delete,Head,Options}
    position: 0
  - { concept: http.url, call: [github.com/go-resty/resty.Request.Execute], position: 1 }
  - concept: network.call
    call: ["github.com/go-resty/resty.Request.{Get,Post,Put,Patch,Delete,Head,Options,Execute}"]
  - { concept: file.path, call: [github.com/go-resty/resty.Request.SetOutput], position: 0 }
  - { concept: file.path, call: [github.com/go-resty/resty.Request.SetFile], position: 1 }
  - concept: credential
    call: [github.com/go-resty/resty.Client.SetAuthToken, github.com/go-resty/resty.Request.SetAuthToken]
    position: 0
  - concept: credential
    call: [github.com/go-resty/resty.Client.SetBasicAuth, github.com/go-resty/resty.Request.SetBasicAuth]
    position: 1
