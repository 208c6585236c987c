id: reliability/short-connect-timeout
title: Connect timeout under one second
severity: medium
category: reliability
precision: unmeasured
owner: ocr
message: "a timeout of `{timeout}` leaves less than a second to connect"
suggestion: Check the unit, and allow a few seconds.
description: |
  TCP waits a second before it retransmits a lost first packet, so with a shorter timeout a single
  lost packet fails the call. Often the number was meant as seconds. The rule does not report a
  timeout that a comment explains, probes such as health checks, or connections to localhost or to a
  cloud metadata service.
zh:
  title: 连接超时不足一秒
  message: "超时设为 `{timeout}`，留给建立连接的时间不足一秒"
  suggestion: 检查时间单位，并留出几秒钟。
  description: |
    TCP 的首个数据包丢失后要等一秒才重传，所以丢一次包，调用就会失败。这个数字的本意往往是秒。
    不报告有注释说明的超时、探活，以及到本机或云平台元数据服务的连接。
match:
  pattern: |
    Concept("connect.timeout") as timeout
    where lasts_less_than(1) and not is_explained() and not in_test()
      and not function_has_text(/localhost|127\.0\.0\.1|^unix$|169\.254\.|metadata/)
      and not inside (Function where name_matches(/(^|_)(probe|ping|health|alive|reachable|available|ready|scan|port|detect)/))
tests:
  fires:
    - java: class A { void f(java.net.HttpURLConnection link) { link.setConnectTimeout(30); } }
    - java: |
        import java.time.Duration;
        class A { Object client = HttpClient.newBuilder().connectTimeout(Duration.ofMillis(100)).build(); }
    - java: |
        import java.util.concurrent.TimeUnit;
        class A { void f() { builder.connectTimeout(50, TimeUnit.MILLISECONDS); } }
    - python: |
        import requests
        requests.get(url, timeout=(0.05, 30))
    - go: |
        package main
        import "net"
        var dialer = net.Dialer{Timeout: 30}
    - go: |
        package main
        import ("net"; "time")
        func f() { net.DialTimeout("tcp", address, 50*time.Millisecond) }
    - rust: fn f() { reqwest::Client::builder().connect_timeout(std::time::Duration::from_millis(20)); }
    - javascript: "const pool = new (require('pg').Pool)({ connectionTimeoutMillis: 5 });"
  silent:
    - java: class A { void f(java.net.HttpURLConnection link) { link.setConnectTimeout(5 * 1000); link.setConnectTimeout(0); } }
    - java: |
        import java.util.concurrent.TimeUnit;
        class A { void f() { builder.connectTimeout(10, TimeUnit.SECONDS); } }
    - python: |
        import requests
        def is_up(): requests.get("http://localhost:8080", timeout=0.2)
    - go: |
        package main
        import ("net"; "time")
        var dialer = net.Dialer{Timeout: 30 * time.Second}
    - rust: fn f() { reqwest::Client::builder().connect_timeout(std::time::Duration::from_secs(5)); }
    - javascript: "const pool = new (require('pg').Pool)({ connectionTimeoutMillis: 5000 });"
