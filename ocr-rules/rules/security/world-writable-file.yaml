id: security/world-writable-file
title: World-writable file
severity: medium
category: security
cwe: [CWE-732]
asvs: [V13.2]
precision: unmeasured
owner: ocr
message: "the mode `{mode}` lets every user of the machine change the file"
suggestion: Give write permission only to the owner, or to a group.
description: |
  Any user on the machine can modify a world-writable file. The rule checks calls that set a mode
  directly. It does not report a mode given when a file is created, which the umask narrows; a
  directory with the sticky bit, which is shared on purpose; or a function that listens on a Unix
  socket, where write permission only lets clients connect.
zh:
  title: 文件被设为所有人可写
  message: "权限 `{mode}` 允许本机的所有用户修改该文件"
  suggestion: 只把写权限授予所有者或某个用户组。
  description: |
    机器上的任何用户都能修改所有人可写的文件。
    本规则检查直接设置权限的调用。创建文件时指定的权限会被 umask 收窄，带粘滞位的目录是有意共享的，
    两者都不报告。监听 Unix 套接字的函数也不报告，那里的写权限位只是允许客户端连接。
match:
  pattern: |
    (Concept("file.mode") where has_bits(0o2) and not has_bits(0o1000))
    | (Concept("file.permissions") where value_matches(/^.{7}w.$/))
    as mode
    where not in_test()
      and not inside (Function where has (
        FunctionCall(/(^|\.)(bind_uds|UnixListener\.bind|ListenUnix|start_unix_server|UnixDomainSocketAddress\.of)$/)
        | FunctionCall(callee: "Listen", arguments: ["unix", ...])
        | Member("AF_UNIX")
      ))
fix:
  - { when: NumberLiteral where source_matches(/^0o777$/), with: "0o755" }
  - { when: NumberLiteral where source_matches(/^0o666$/), with: "0o644" }
  - { when: NumberLiteral where source_matches(/^0777$/), with: "0755" }
  - { when: NumberLiteral where source_matches(/^0666$/), with: "0644" }
tests:
  fires:
    - python: |
        import os
        os.chmod(path, 0o777)
    - go: |
        package main
        import "os"
        var err = os.Chmod(path, 0666)
    - java: class A { Object p = java.nio.file.attribute.PosixFilePermissions.fromString("rw-rw-rw-"); }
    - javascript: require('fs').chmodSync(path, 0o777);
    - rust: fn f() { std::fs::Permissions::from_mode(0o777); }
    - python: "import os\nos.chmod(path, 0o666)"
      fixed: "import os\nos.chmod(path, 0o644)"
    - go: "package main\nimport \"os\"\nvar err = os.Chmod(path, 0777)"
  silent:
    - rust: fn f() { let socket = UnixListener::bind(path); std::fs::Permissions::from_mode(0o666); }
    - go: |
        package main
        import ("net"; "os")
        func f() { net.Listen("unix", path); os.Chmod(path, 0666) }
    - python: |
        import os, socket
        def f():
            socket.socket(socket.AF_UNIX).bind(path)
            os.chmod(path, 0o666)
    - python: |
        import os
        os.chmod(shared, 0o1777)
    - go: |
        package main
        import "os"
        var err = os.MkdirAll(path, 0777)
    - java: class A { Object p = java.nio.file.attribute.PosixFilePermissions.fromString("rw-rw-r--"); }
    - javascript: require('fs').chmodSync(path, 0o755);
    - rust: fn f() { std::fs::Permissions::from_mode(0o600); }
