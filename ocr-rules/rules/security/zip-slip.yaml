id: security/zip-slip
title: An archive's entry chooses where a file is written
severity: high
category: security
cwe: [CWE-22]
asvs: [V5.3]
precision: medium
owner: ocr
message: "`{source}`, which the archive chooses, becomes part of the path that `{sink}` uses"
suggestion: Resolve the path, and refuse it unless it starts with the target folder.
description: |
  An entry called `../../x` lands outside the folder, and can replace any file that the program may
  write. The rule is silent after the same checks as `security/path-traversal`.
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
