id: reliability/resource-leak
title: A resource is not closed on some path
languages: [go, java, javascript, python]
severity: medium
category: reliability
cwe: [CWE-772]
precision: medium
owner: ocr
message: "`{source}` is left open on the path shown"
suggestion: Close it with `defer`, `with`, `finally` or try-with-resources, right where it is opened.
description: |
  Each call that takes this path keeps a file, a socket or a pooled connection. A resource that is
  returned, stored, or given to code that may close it is no longer this function's to close. Only
  paths that the code spells out count, and not every call that could throw.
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
