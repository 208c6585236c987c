id: reliability/resource-leak
title: Resource leak
languages: [go, java, javascript, python]
severity: medium
category: reliability
cwe: [CWE-772]
precision: medium
heuristic: true
owner: ocr
message: "`{source}` is left open on the path shown"
suggestion: Close it with `defer`, `with`, `finally` or try-with-resources, right where it is opened.
description: |
  Each call that takes this path leaks a file, a socket or a pooled connection. The rule does not
  report a resource that is returned, stored, or passed to code that may close it. It follows only
  explicit control flow, and does not treat every call that could throw as an exit.
zh:
  title: 资源在某条路径上没有关闭
  message: "`{source}` 在所示路径上没有关闭"
  suggestion: 在打开资源的地方，就用 `defer`、`with`、`finally` 或 try-with-resources 确保关闭。
  description: |
    每次走到这条路径，都会泄漏一个文件、套接字或连接池中的连接。资源一旦被返回、保存，
    或交给可能关闭它的代码，就不再由此函数负责关闭。本规则只考虑代码中明确写出的路径，
    不把每个可能抛出异常的调用都算作一条路径。
match:
  detector: resource-leak
tests:
  fires:
    - go: |
        package main
        import ("errors"; "net/http")
        func f(url string) error {
          reply, err := http.Get(url) // ocr-expect
          if err != nil { return err }
          if reply.StatusCode != 200 { return errors.New("bad") }
          defer reply.Body.Close()
          return nil
        }
    - java: |
        import java.io.*;
        class A { String f() throws Exception { var in = new BufferedReader(new FileReader("a")); return in.readLine(); } }
    - python: |
        def f(path):
            file = open(path)
            if not file.readline():
                raise ValueError(path)
            file.close()
    - javascript: |
        const pool = new (require('pg').Pool)();
        async function f() { const client = await pool.connect(); await client.query('SELECT 1'); }
  silent:
    - go: |
        package main
        import "os"
        func f(path string) (*os.File, error) {
          file, err := os.Open(path)
          if err != nil { return nil, err }
          return file, nil
        }
    - java: |
        import java.io.*;
        class A {
          int f() throws Exception {
            InputStream in = null;
            try { in = new FileInputStream("a"); return in.read(); } finally { if (in != null) in.close(); }
          }
        }
    - python: |
        def drain(file):
            with file: pass
        def f(path):
            file = open(path)
            drain(file)
    - javascript: |
        const pool = new (require('pg').Pool)();
        async function f() { const client = await pool.connect(); try { return await client.query('SELECT 1'); } finally { client.release(); } }
