id: security/tls-verification-disabled
title: TLS certificate verification is disabled
severity: high
category: security
cwe: [CWE-295]
asvs: [V12.3]
precision: low
heuristic_when: |
  _ where comment_matches(/(?i)cert|tls|ssl|verif|no(sec|lint|qa|sonar|semgrep)/) or holder_matches(/insecure|unverified/)
owner: ocr
message: "the server's certificate is not checked here, so anyone on the network can pose as the server"
suggestion: Leave verification on. For a private server, add its certificate authority to the trusted ones.
description: |
  Without verifying the certificate and its host name, TLS does not protect against a
  man-in-the-middle attack. The rule does not report tests, a setting that is not a constant, a
  branch that the user opts into, code after an early return that depends on a setting, code that
  verifies or inspects the peer's certificate itself, or a health check, which probes its own server.
  If a comment on the statement is about certificates, or silences another security checker, or
  the client is stored under a name such as `insecureClient`, the choice was deliberate. The finding
  is then heuristic, and does not fail a run.
zh:
  title: TLS 校验被关闭
  message: "此处不校验服务器证书，网络上的任何人都能冒充服务器"
  suggestion: 保持校验开启。对于私有服务器，把它的 CA 加入信任列表。
  description: |
    不校验证书及其主机名，TLS 就无法防范中间人攻击。以下情况不报告：
    位于测试中；该设置不是常量；位于需用户主动启用的分支中，或在依据配置项提前返回之后；
    代码自行校验或查看对端证书；或位于探测自身服务器的健康检查中。
    如果该语句的注释谈到证书，或用于屏蔽其他安全检查工具，或客户端的名称类似 `insecureClient`，说明这是有意为之，此时只作为启发式问题报告，不会使运行失败。
match:
  pattern: |
    (Concept("tls.verify") where equals(false, 0, "0"))
    | (Concept("tls.skip-verify") where equals(true) and not file_has("tls.own-verification"))
    | (Concept("tls.mode") where is Concept("tls.no-verification") or equals("CERT_NONE"))
    | (Concept("tls.host-verifier") where always_returns(true))
    | (Function(name: "checkServerTrusted") where never_throws())
    | Concept("tls.unverified")
    | FunctionCall(arguments: [Concept("curl.verify"), (_ where equals(false, 0))])
    where not in_test() and not is_conditional() and not follows_exit_on_flag() and not is_only_used_conditionally()
      and not inside (Function(form: "lambda") where is_conditional())
      and not parent (Pair where parent (Collection where has (Pair where source_matches(/^requestCert/))))
      and not inside (Function where has (Member where name_matches(/peer_?(x509_)?cert|^get_server_certificates$/)))
      and not path_matches(/(?i)health[_-]?check\.\w+$/)
fix:
  - { languages: [python], when: 'BooleanLiteral where equals(false)', with: "True" }
  - { when: 'BooleanLiteral where equals(false)', with: "true" }
  - { languages: [go, javascript, rust], when: 'BooleanLiteral where equals(true)', with: "false" }
tests:
  fires:
    - python: |
        import requests as http
        http.post(
            url,
            verify=False,  # ocr-expect
        )
    - python: |
        import ssl
        context = ssl.create_default_context()
        context.verify_mode = ssl.CERT_NONE  # ocr-expect
    - go: |
        package main
        import "crypto/tls"
        const legacy = true
        var config = &tls.Config{InsecureSkipVerify: legacy}
    - java: |
        import javax.net.ssl.*;
        class A { void f(HttpsURLConnection c) { c.setHostnameVerifier((host, session) -> true); } }
    - java: |
        class A implements X509TrustManager {
          @Override
          public void checkServerTrusted(X509Certificate[] chain, String type) {} // ocr-expect
        }
    - javascript: |
        const { Agent } = require('node:https');
        const options = { rejectUnauthorized: false }; // ocr-expect
        new Agent(options);
    - typescript: process.env.NODE_TLS_REJECT_UNAUTHORIZED = '0';
    - rust: |
        fn f() { reqwest::Client::builder().gzip(true).danger_accept_invalid_certs(true).build(); }
    - python: "import requests\nrequests.get(url, verify=False)"
      fixed: "import requests\nrequests.get(url, verify=True)"
    - javascript: |
        import { Agent } from "https";
        const lax = new Agent({ rejectUnauthorized: false });
        export const agentFor = (url) => (url.protocol === "https:" ? lax : undefined);
  silent:
    - python: |
        import requests
        requests.get(url, verify=settings.VERIFY)
        signer.load(token, verify=False)
    - python: |
        import requests
        session = requests.Session()
        if args.insecure:
            session.verify = False
    - test_client.py: |
        import requests
        requests.get(url, verify=False)
    - go: |
        package main
        import "crypto/tls"
        var config = &tls.Config{InsecureSkipVerify: true, VerifyConnection: checkPin}
    - java: |
        import javax.net.ssl.*;
        class A { void f(HttpsURLConnection c) { c.setHostnameVerifier((host, session) -> host.equals(own)); } }
    - javascript: |
        require('https').createServer({ requestCert: true, rejectUnauthorized: false });
    - rust: |
        fn f() { reqwest::Client::builder().danger_accept_invalid_certs(false); }
    - javascript: |
        import { Agent } from "https";
        const lax = new Agent({ rejectUnauthorized: false });
        export const agentFor = (monitor) => (monitor.ignoreTlsErrors ? lax : undefined);
    - javascript: |
        import tls from "tls";
        export function certificateOf(host) {
          const socket = tls.connect({ host, port: 443, rejectUnauthorized: false });
          return new Promise((resolve) => socket.on("secureConnect", () => resolve(socket.getPeerCertificate())));
        }
    - go: |
        package main
        import "crypto/tls"
        func expiry(host string) int64 {
          connection, _ := tls.Dial("tcp", host, &tls.Config{InsecureSkipVerify: true})
          return connection.ConnectionState().PeerCertificates[0].NotAfter.Unix()
        }
    - python: |
        import ssl
        def certificate_of(plain):
            context = ssl.create_default_context()
            context.verify_mode = ssl.CERT_NONE
            return context.wrap_socket(plain).getpeercert(True)
