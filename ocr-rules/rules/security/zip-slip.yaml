id: security/zip-slip
title: Path traversal in archive extraction (Zip Slip)
severity: high
category: security
cwe: [CWE-22]
asvs: [V5.3]
heuristic: true
precision: low
owner: ocr
message: "`{source}`, which comes from the archive, becomes part of the path that `{sink}` uses"
suggestion: Resolve the path, and reject it unless it is inside the target directory.
description: |
  An archive entry named `../../x` is written outside the target directory, and can overwrite any
  file that the program can write. The rule accepts the same path checks as
  `security/path-traversal`. It cannot tell who made the archive, so its findings are heuristic.
zh:
  title: Zip Slip：归档条目决定了文件写到哪里
  message: "由归档决定的 `{source}` 被拼入 `{sink}` 使用的路径"
  suggestion: 先解析路径，不以目标目录开头的一律拒绝。
  description: |
    名为 `../../x` 的条目会落到目录之外，可以覆盖程序有权写入的任何文件。
    经过与 `security/path-traversal` 相同的检查之后，不报告。本规则无法判断归档由谁制作，因此只作为启发式问题报告。
match:
  taint:
    sources: ['Concept("archive.name")']
    sinks: ['Concept("file.path")']
    sanitizers:
      - Concept("file.name-only")
      - 'FunctionCall(callee: /(?i)sanit\w*(file|path|name)/) where is_external()'
      - 'FunctionCall(function: Member("lstrip", object: FunctionCall(callee: "normpath")))'
      - 'FunctionCall(callee: "Clean", arguments: [Binary("+", left: "/")])'
      - 'FunctionCall(callee: "substring", arguments: [(_ where source_matches(/lastIndexOf/))])'
    guards: ['Concept("file.path-check")']
    metacharacters: ["..", "/"]
    options: [resolved-prefix]
tests:
  fires:
    - java: |
        import java.io.*;
        import java.util.zip.*;
        class A { OutputStream f(File folder, ZipEntry entry) throws IOException { return new FileOutputStream(new File(folder, entry.getName())); } }
    - go: |
        package main
        import ("archive/tar"; "os"; "path/filepath")
        func f(folder string, header *tar.Header) { os.MkdirAll(filepath.Join(folder, header.Name), 0o755) }
    - python: |
        import os, zipfile
        def f(path, folder):
            with zipfile.ZipFile(path) as archive:
                for name in archive.namelist():
                    os.makedirs(os.path.join(folder, name))
  silent:
    - java: |
        import java.io.*;
        import java.util.zip.*;
        class A {
          OutputStream f(File folder, ZipEntry entry) throws IOException {
            File target = new File(folder, entry.getName());
            if (!target.getCanonicalPath().startsWith(folder.getCanonicalPath() + File.separator)) throw new IOException();
            return new FileOutputStream(target);
          }
        }
    - go: |
        package main
        import ("archive/tar"; "os"; "path/filepath"; "strings")
        func f(folder string, header *tar.Header) {
          target := filepath.Join(folder, header.Name)
          if strings.HasPrefix(target, folder+string(os.PathSeparator)) { os.MkdirAll(target, 0o755) }
        }
    - python: |
        import os, zipfile
        def f(path, folder):
            for name in zipfile.ZipFile(path).namelist():
                os.makedirs(os.path.join(folder, os.path.basename(name)))
