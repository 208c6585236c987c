language: javascript
package: axios
imports: [axios]
returns:
  axios.create: axios.AxiosInstance
behaviours:
  # This `get` sends a request. It is no look-up in a map.
  clean: [axios.AxiosInstance.get]
concepts:
  - concept: http.request
    call:
      - axios.AxiosInstance.{request,get,delete,head,options,post,put,patch}
      - axios.{request,get,delete,head,options,post,put,patch}
  - concept: http.timeout
    call:
      - axios.{create,request}
      - axios.AxiosInstance.request
    position: 0
    option: timeout
  - concept: http.timeout
    call:
      - axios.{get,delete,head,options}
      - axios.AxiosInstance.{get,delete,head,options}
    position: 1
    option: timeout
  - concept: http.timeout
    call:
      - axios.{post,put,patch}
      - axios.AxiosInstance.{post,put,patch}
    position: 2
    option: timeout
  - concept: http.timeout
    call:
      - axios.AxiosInstance.{request,get,delete,head,options,post,put,patch}
      - axios.{request,get,delete,head,options,post,put,patch}
    option: signal
  - { concept: http.timeout, field: [axios.AxiosInstance.defaults.timeout] }
  - { concept: http.default-timeout, field: [axios.defaults.timeout] }
  - { concept: connect.timeout, call: [axios.create], option: timeout }
  - { concept: time.milliseconds, call: [axios.create], option: timeout }
  - concept: http.url
    call:
      - axios
      - axios.{get,delete,head,options,post,put,patch,postForm}
      - axios.AxiosInstance.{get,delete,head,options,post,put,patch,postForm}
    position: 0
  - { concept: http.url, call: [axios, axios.request, axios.AxiosInstance.request], position: 0, option: url }
  - concept: http.url
    call:
      - axios
      - axios.{create,request}
    position: 0
    option: baseURL
  - concept: network.call
    call:
      - axios
      - axios.{request,get,delete,head,options,post,put,patch}
      - axios.AxiosInstance.{request,get,delete,head,options,post,put,patch}
  - concept: async.call
    call:
      - axios.{get,post,put,patch,delete}
      - axios.AxiosInstance.{get,post,put,patch,delete}
