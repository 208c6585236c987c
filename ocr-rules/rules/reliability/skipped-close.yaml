id: reliability/skipped-close
title: Early exit skips closing a resource
severity: medium
category: reliability
cwe: [CWE-772]
precision: low
heuristic: true
owner: ocr
message: "{code.fault}"
suggestion: Close the resource on this path too, preferably with a `finally`, a `defer` or a `with`.
description: |
  The handle leaks every time this path is taken. The rule needs no model of the library: it treats
  a variable as a resource if the function closes it later. It does not report the path on which
  opening failed, or a path that returns or stores the resource. The finding is heuristic, because
  some objects close themselves or hold no scarce resource.
zh:
  title: 有一条退出路径漏了关闭资源
  suggestion: 在这条路径上也关闭它，最好使用 `finally`、`defer` 或 `with`。
  description: |
    每次走到这条路径，句柄都会泄漏。本规则不依赖库模型：函数在后面关闭了某个变量，就把它视为资源。
    不报告打开失败的路径，以及返回或保存了该资源的路径。有些对象会自行关闭，或并不占用稀缺资源，
    所以此结论基于推测。
match:
  pattern: _ as code where skips_close()
tests:
  fires:
    - go: |
        package main
        func f(fs FS) error {
          dir, err := fs.Open("a") // ocr-expect
          if err != nil { return err }
          if _, err := dir.Stat(); err != nil { return err }
          return dir.Close()
        }
    - python: |
        def f(host):
            link = Link(host)
            if not link.ready():
                return
            link.close()
    - java: "class A { void f() { Session s = pool.take(); if (s.isStale()) { return; } s.send(); s.close(); } }"
  silent:
    - go: |
        package main
        func f(fs FS) error {
          dir, err := fs.Open("a")
          if err != nil { return err }
          defer dir.Close()
          if _, err := dir.Stat(); err != nil { return err }
          return nil
        }
    - go: |
        package main
        func f(out Buffer) error {
          w := multipart.NewWriter(out)
          if err := w.WriteField("a", "b"); err != nil { return err }
          return w.Close()
        }
    - python: |
        def f(host):
            link = Link(host)
            if link.ready():
                return link
            link.close()
    - java: "class A { void f() { Session s = pool.take(); if (s == null) { return; } s.close(); } }"
    - go: |
        package main
        func f() {
          for _, ip := range ips {
            if known[ip] { continue }
            link, err := dial(ip)
            if err != nil { continue }
            if isOwn(ip) { link.Close(); continue }
            peers[ip] = NewPeer(link)
          }
        }
    - go: |
        package main
        func f() error {
          reply, err := fetch()
          if err != nil { return err }
          if reply.StatusCode != 200 {
            if reply.Body != nil { reply.Body.Close() }
            return errStatus
          }
          reply.Body.Close()
          return nil
        }
    - javascript: |
        async function convert(blob) {
          const context = createContext();
          try {
            if (!blob.size) { return blob; }
            return context.decode(blob);
          } finally {
            if (context.state !== "closed") { await context.close(); }
          }
        }
