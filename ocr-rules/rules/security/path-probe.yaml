id: security/path-probe
title: Path traversal in a file existence check
severity: low
category: security
cwe: [CWE-22]
profile: audit
asvs: [V5.3]
precision: unmeasured
owner: ocr
message: "`{source}` becomes part of the path that `{sink}` tests"
suggestion: Keep only the file name, or first check that the path stays inside the intended directory.
description: |
  An attacker who controls the path can learn which files exist, though not what they contain.
zh:
  title: 请求数据决定了探测哪个文件
  message: "`{source}` 被拼入 `{sink}` 探测的路径"
  suggestion: 只保留文件名，或先确认路径没有越出所在目录。
  description: |
    请求方可以得知哪些文件存在，但读不到内容。
match:
  taint:
    sources: ['Concept("remote-input")']
    sinks: ['Concept("file.probe")']
    sanitizers: ['Concept("file.name-only")']
    metacharacters: ["..", "/"]
    options: [checked-prefix]
tests:
  fires:
    - python: "import os\ndef f(request): return os.path.exists('/srv/' + request.GET['n'])"
    - python: "from pathlib import Path\ndef f(request): return (Path('/srv') / request.GET['n']).exists()"
    - java: "class A { boolean f(javax.servlet.ServletRequest r) { return new java.io.File(r.getParameter(\"n\")).exists(); } }"
  silent:
    - python: "import os\ndef f(request): return os.path.exists(os.path.basename(request.GET['n']))"
    - python: "import os\ndef f(request): return os.path.exists('/srv/a.' + request.GET['n'].split('.')[-1])"
    - python: "def f(request, users): return users.filter(name=request.GET['n']).exists()"
