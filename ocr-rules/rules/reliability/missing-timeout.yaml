id: reliability/missing-timeout
title: Network call without a timeout
severity: medium
category: reliability
cwe: [CWE-1088]
precision: low
heuristic: true
owner: ocr
message: "`{request}` waits for ever if the server stops answering"
suggestion: Set a timeout on the request or on its client.
description: |
  Without a timeout, one slow server can tie up every worker that calls it. The rule covers the HTTP
  clients that have no timeout by default, and traces the client and the request to where they are
  created, across files. It does not report a call if either comes from a parameter or is given
  options that ocr cannot see. It also skips sample code and front-end code, which includes a client's
  calls to its own paths in a project that gives one a relative `baseURL`. It reports nothing if any file sets
  a process-wide default timeout.
zh:
  title: 网络调用没有设置超时
  message: "如果服务器不再响应，`{request}` 会永远等待"
  suggestion: 给请求或它的客户端设置超时。
  description: |
    一台响应缓慢的服务器，就能拖住所有调用它的工作线程。本规则能识别默认没有超时的 HTTP 客户端，
    并会跨文件追溯客户端和请求的创建位置；其中任何一个来自参数，或带有无法看到的选项时，不报告。
    位于示例或前端代码中（项目为客户端设置了相对的 `baseURL` 时，对客户端的调用也算前端代码），或有任何文件设置了进程级的默认超时，也不报告。
match:
  pattern: |
    Concept("http.request") as request
    where not in_test() and not path_matches(/(^|[\/_-])(examples|samples|scripts?|tools|docker)\//)
      and not may_be_set("http.timeout") and not runs_in_browser() and not project_has("http.default-timeout")
      and not (is FunctionCall(
          function: Member(object: (_ where from FunctionCall)),
          arguments: [(_ where not is VariableRef or is_constant()), ...]
        ) and path_matches(/\.[jt]s$/)
        and project_mentions(/baseURL:\s*['"]\//))
fix:
  - languages: [python]
    when: 'FunctionCall(arguments: [..., _ as last]) where not has_argument("timeout") and not last is Comprehension'
    replace: last
    with: $last, timeout=30
tests:
  fires:
    - python: |
        import requests
        class Api:
            def __init__(self): self.http = requests.Session()
            def ping(self): self.http.get(self.url, timeout=2)
            def load(self): return self.http.get(self.url)  # ocr-expect
    - go: |
        package main
        import "net/http"
        func f() { req, _ := http.NewRequest("GET", url, nil); http.DefaultClient.Do(req) }
    - java: |
        import java.net.http.*;
        class A {
          private final HttpClient client = HttpClient.newHttpClient();
          void f() { var request = HttpRequest.newBuilder(uri).GET().build(); client.send(request, handler); }
        }
    - typescript: |
        import axios from 'axios';
        await axios.post(url, order, { headers });
    - rust: async fn f() { let client = reqwest::Client::new(); client.get(url).send().await; }
    - python: "import requests\nrequests.get(url)"
      fixed: "import requests\nrequests.get(url, timeout=30)"
    - client.ts: 'import axios from "axios"; export const api = axios.create({ baseURL: "/api" });'
      files.ts: 'import { api } from "./client"; export const download = (address) => api.get(address);'
  silent:
    - python: |
        import requests
        def f(session: requests.Session, **options):
            session.get(url)
            requests.get(url, **options)
    - go: |
        package main
        import "net/http"
        func f() { client := &http.Client{}; client.Timeout = limit; client.Get(url) }
    - java: |
        import java.net.http.*;
        class A { void f() { HttpClient.newHttpClient().send(HttpRequest.newBuilder(uri).timeout(limit).build(), handler); } }
    - api.ts: |
        import axios from 'axios';
        export default axios.create({ timeout: 5000 });
      main.ts: |
        import api from './api';
        api.get(url);
    - rust: async fn f() { tokio::time::timeout(limit, reqwest::get(url)).await; }
    - rust: |
        static CLIENT: LazyLock<reqwest::Client> = LazyLock::new(|| make_client());
        async fn f() { CLIENT.get(url).send().await; }
    - rust: |
        async fn f() { Arc::new(reqwest::Client::builder().timeout(limit).build()?).get(url).send().await; }
    - setup.js: require('axios').defaults.timeout = 5000;
      main.js: require('axios').get(url);
    - ui/package.json: '{ "dependencies": { "vue": "3" } }'
      ui/src/api.js: require('axios').get(url);
    - client.ts: |
        import library from "axios";
        const create = () => { const axios = library.create({ baseURL: "/api" }); return axios; };
        export const axios = create();
      pins.ts: 'import { axios } from "./client"; export const addPin = (pin) => axios.post("/pin", pin);'
