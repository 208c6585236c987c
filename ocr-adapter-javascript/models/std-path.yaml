language: javascript
imports: [path]
extends:
  path.{posix,win32}: path
  path/posix: path
  path/win32: path
constants:
  path.sep: /
behaviours:
  join-path: ["path.{join,resolve}"]
  normalize: [path.normalize]
  part: [path.extname]
concepts:
  - { concept: file.name-only, call: ["path.{basename,extname}"] }
