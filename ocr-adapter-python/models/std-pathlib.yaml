language: python
imports: [pathlib]
returns:
  pathlib.Path.{resolve,joinpath,absolute,expanduser,with_suffix,with_name,with_stem,parent,cwd,home}: pathlib.Path
extends:
  pathlib.{PosixPath,WindowsPath}: pathlib.Path
behaviours:
  normalize: [pathlib.Path.resolve]
concepts:
  - concept: file.path
    call: ["pathlib.Path.{open,mkdir,touch,chmod,glob,walk,rename,replace,symlink_to,hardlink_to}"]
    receiver: true
  - { concept: file.path, call: ["pathlib.Path.{rename,symlink_to,hardlink_to}"], position: 0, keyword: target }
  - { concept: file.path, call: [pathlib.Path.glob], position: 0, keyword: pattern }
  - concept: file.name-only
    value:
      - pathlib.Path.{name,stem,suffix}
      - pathlib.PurePath.{name,stem,suffix}
      - pathlib.PurePosixPath.{name,stem,suffix}
      - pathlib.PureWindowsPath.{name,stem,suffix}
  - { concept: file.probe, call: [pathlib.Path.exists], receiver: true }
  - { concept: file.mode, call: [pathlib.Path.chmod], position: 0, keyword: mode }
  - { concept: blocking.file, call: ["pathlib.Path.{read_text,read_bytes,write_text,write_bytes}"] }
  - concept: file.write
    call: ["pathlib.Path.{write_text,write_bytes,touch,mkdir,rename,replace,unlink,rmdir,symlink_to,hardlink_to}"]
