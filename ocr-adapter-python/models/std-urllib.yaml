language: python
imports: [urllib]
returns:
  urllib.request.build_opener: urllib.request.OpenerDirector
behaviours:
  same: [urllib.request.Request]
concepts:
  - { concept: http.url, call: ["urllib.request.{urlopen,urlretrieve}"], position: 0, keyword: url }
  - { concept: http.url, call: [urllib.request.OpenerDirector.open], position: 0, keyword: fullurl }
  - { concept: file.path, call: [urllib.request.urlretrieve], position: 1, keyword: filename }
  - { concept: http.request, call: [urllib.request.urlopen] }
  - { concept: network.call, call: [urllib.request.urlopen] }
  - { concept: http.timeout, call: [urllib.request.urlopen], position: 2, keyword: timeout }
  - { concept: blocking.call, call: ["urllib.request.{urlopen,urlretrieve}"] }
  - { concept: url.escaped, call: ["urllib.parse.{quote,quote_plus,urlencode}"] }
