language: go
imports: [path]
constants:
  path/filepath.Separator: /
behaviours:
  join-path: [path.Join, path/filepath.Join]
  normalize:
    - path.Clean
    - path/filepath.{Clean,Abs,EvalSymlinks}
  part: [path.Ext, path/filepath.Ext]
concepts:
  - { concept: file.path, call: ["path/filepath.{Walk,WalkDir,Glob}"], position: 0 }
  - concept: file.name-only
    call:
      - path.{Base,Ext}
      - path/filepath.{Base,Ext,Localize}
  - { concept: file.path-check, call: [path/filepath.IsLocal] }
