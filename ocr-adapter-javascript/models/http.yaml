language: javascript
returns:
  axios.create: axios.AxiosInstance
  "@nestjs/axios.HttpService.axiosRef": "@nestjs/axios.HttpService"
behaviours:
  # This `get` sends a request. It is no look-up in a map.
  clean: ["{axios.AxiosInstance,@nestjs/axios.HttpService}.get"]
concepts:
  # Browsers and Node end a `fetch` that stalls, so it is not listed.
  - concept: http.request
    call:
      - &first "{axios,axios.AxiosInstance}.request"
      - &second "{axios,axios.AxiosInstance}.{get,delete,head,options}"
      - &third "{axios,axios.AxiosInstance}.{post,put,patch}"
  - { concept: http.timeout, call: [*first, axios.create], position: 0, option: timeout }
  - { concept: http.timeout, call: [*second], position: 1, option: timeout }
  - { concept: http.timeout, call: [*third], position: 2, option: timeout }
  - { concept: http.timeout, call: [*first, *second, *third], option: signal }
  - { concept: http.timeout, field: [axios.AxiosInstance.defaults.timeout] }
  - { concept: http.default-timeout, field: [axios.defaults.timeout] }

  - concept: tls.verify
    call: ["https.{Agent,request,get}", tls.connect, ws, ws.WebSocket]
    option: rejectUnauthorized
  - concept: tls.verify
    call: ["undici.{Agent,Client,Pool}"]
    option: connect.rejectUnauthorized
  - concept: tls.verify
    call: ["pg.{Pool,Client}", kafkajs.Kafka, typeorm.DataSource, "{mysql,mysql2,mysql2/promise}.{createConnection,createPool}"]
    option: ssl.rejectUnauthorized
  - concept: tls.verify
    call: [nodemailer.createTransport, ioredis, ioredis.Redis, "@elastic/elasticsearch.Client"]
    option: tls.rejectUnauthorized
  - concept: tls.verify
    field: [process.env.NODE_TLS_REJECT_UNAUTHORIZED]
  - concept: tls.version
    call: ["https.{Agent,request,createServer}", "tls.{connect,createServer,createSecureContext}"]
    option: minVersion

  - concept: http.url
    call: [*second, *third, axios, "{node-fetch,undici.fetch,undici.request,got}", "got.{get,post}", "{http,https}.{get,request}"]
    position: 0
  - { concept: http.url, call: [axios, *first], position: 0, option: url }
  - { concept: http.url, call: ["@nestjs/axios.HttpService.{get,post,put,patch,delete,head}"], position: 0 }
  - { concept: http.url, call: &node ["{http,https}.{get,request}"], position: 0, option: hostname }
  - { concept: http.url, call: *node, position: 0, option: host }
  - { concept: http.url, call: [fetch], position: 0 }
  - { concept: url.escaped, call: [encodeURIComponent, "{,url.}URLSearchParams", "{querystring,qs}.stringify"] }
  - { concept: network.call, call: [*first, *second, *third, axios, fetch, "{node-fetch,undici.fetch,undici.request,got}", "got.{get,post}", "*.sendMail"] }
