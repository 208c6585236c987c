language: python
returns:
  requests.session: requests.Session
extends:
  aiohttp.client.ClientSession: aiohttp.ClientSession
  requests.sessions.Session: requests.Session
behaviours:
  # This `get` sends a request. It is no look-up in a map.
  clean: ["{requests.Session,httpx.Client,httpx.AsyncClient,aiohttp.ClientSession}.get"]
concepts:
  # httpx and aiohttp have a timeout by default, so their calls are not listed.
  - concept: http.request
    call:
      - &requests "{requests,requests.Session}.{get,post,put,patch,delete,head,options,request}"
      - urllib.request.urlopen
  - concept: http.timeout
    call: [*requests]
    keyword: timeout
  - concept: http.timeout
    call: [urllib.request.urlopen]
    position: 2
    keyword: timeout
  # A mounted adapter is the usual way to give a session a timeout.
  - concept: http.timeout
    call: [requests.Session.mount]
  - concept: http.timeout
    field: [requests.Session.request]
  - concept: http.default-timeout
    call: [socket.setdefaulttimeout]

  - concept: tls.verify
    call: [*requests, "httpx.{get,post,put,patch,delete,head,options,request,stream,Client,AsyncClient}", "boto3.{client,resource}"]
    keyword: verify
  - concept: tls.verify
    call: &aiohttp [aiohttp.TCPConnector, "aiohttp.ClientSession.{get,post,put,patch,delete,head,request,ws_connect}"]
    keyword: ssl
  - concept: tls.verify
    call: *aiohttp
    keyword: verify_ssl
  - concept: tls.verify
    call: ["elasticsearch.{Elasticsearch,AsyncElasticsearch}"]
    keyword: verify_certs
  - concept: tls.verify
    field: [requests.Session.verify]
  - concept: tls.unverified
    call: [ssl._create_unverified_context]
    value: [ssl._create_unverified_context]
  - concept: tls.mode
    field: [ssl.SSLContext.verify_mode]
  - concept: tls.mode
    call: ["urllib3.{PoolManager,ProxyManager,HTTPSConnectionPool}", ssl.wrap_socket]
    keyword: cert_reqs
  - concept: tls.no-verification
    value: [ssl.CERT_NONE, ssl.VerifyMode.CERT_NONE]
  - concept: tls.version
    call: [ssl.SSLContext]
    position: 0
    keyword: protocol
  - concept: tls.version
    field: [ssl.SSLContext.minimum_version]
  - concept: tls.old-version
    value: ["ssl.PROTOCOL_{SSLv2,SSLv3,TLSv1,TLSv1_1}", "ssl.TLSVersion.{SSLv3,TLSv1,TLSv1_1}"]

  - concept: credential
    call: ["requests.auth.{HTTPBasicAuth,HTTPDigestAuth}", httpx.BasicAuth, "smtplib.{SMTP,SMTP_SSL}.login", "ftplib.{FTP,FTP_TLS}.login", "imaplib.{IMAP4,IMAP4_SSL}.login"]
    position: 1
    keyword: password

  - concept: http.url
    call:
      - "{requests,requests.Session,httpx,httpx.Client,httpx.AsyncClient,aiohttp.ClientSession}.{get,post,put,patch,delete,head,options}"
      - urllib.request.{urlopen,urlretrieve}
      - aiohttp.ClientSession.ws_connect
    position: 0
    keyword: url
  - concept: http.url
    call: ["{requests,requests.Session,httpx,httpx.Client,httpx.AsyncClient,aiohttp,aiohttp.ClientSession,urllib3.PoolManager}.{request,stream}"]
    position: 1
    keyword: url
  - { concept: url.escaped, call: ["urllib.parse.{quote,quote_plus,urlencode}", "*.urlencode"] }
  - concept: network.call
    call:
      - *requests
      - "{httpx,httpx.Client,httpx.AsyncClient,aiohttp.ClientSession}.{get,post,put,patch,delete,head,request}"
      - urllib.request.urlopen
      - smtplib.{SMTP,SMTP_SSL}.{sendmail,send_message}
      - django.core.mail.{send_mail,send_mass_mail,EmailMessage.send,EmailMultiAlternatives.send}
