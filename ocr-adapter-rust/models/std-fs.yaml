language: rust
imports: [std.fs, std.os, std.path]
returns:
  std.fs.File.{create,create_new}: std.fs.File
  std.fs.File.options: std.fs.OpenOptions
  std.fs.OpenOptions.open: std.fs.File
  std.path.Path.{new,parent}: std.path.Path
  std.path.Path.{join,canonicalize,to_path_buf,with_extension,with_file_name,strip_prefix}: std.path.PathBuf
  std.path.PathBuf.{from,from_str,as_path}: std.path.PathBuf
  std.fs.canonicalize: std.path.PathBuf
extends:
  std.path.PathBuf: std.path.Path
builders: [std.fs.OpenOptions, std.fs.DirBuilder]
constants:
  std.path.Component.ParentDir: ..
  std.path.MAIN_SEPARATOR: /
behaviours:
  same: [std.path.Path.new]
  normalize: [std.fs.canonicalize]
  strip-start: [std.path.Path.strip_prefix]
  validates: [std.path.Component.Normal]
concepts:
  - { concept: file.listed-name, call: [std.fs.read_dir] }
  - concept: file.path
    call:
      - std.fs.{read,read_to_string,read_dir,read_link,write,copy,rename,hard_link,set_permissions}
      - std.fs.{remove_file,remove_dir,remove_dir_all,create_dir,create_dir_all}
      - std.fs.File.{open,create,create_new}
      - std.fs.OpenOptions.open
      - std.fs.DirBuilder.create
      - std.os.unix.fs.{symlink,chown,lchown}
      - std.os.windows.fs.{symlink_file,symlink_dir}
    position: 0
  - concept: file.path
    call:
      - std.fs.{copy,rename,hard_link}
      - std.os.unix.fs.symlink
      - std.os.windows.fs.{symlink_file,symlink_dir}
    position: 1
  # Not `*.file_name`: an upload has one too, which its sender chooses.
  - { concept: file.name-only, call: [std.path.Path.file_name] }
  - { concept: file.probe, call: ["std.fs.{exists,metadata,symlink_metadata}"], position: 0 }
  - { concept: file.mode, call: [std.fs.Permissions.from_mode, std.os.unix.fs.PermissionsExt.from_mode], position: 0 }
  - { concept: storage.write, call: ["std.fs.{write,rename,copy}", "std.fs.File.{write,write_all}"] }
  - { concept: blocking.file, call: ["std.fs.{read,read_to_string,write,copy,remove_dir_all}"] }
  - concept: file.write
    call:
      - std.fs.{write,copy,rename,hard_link,remove_file,remove_dir,remove_dir_all,create_dir,create_dir_all}
      - std.fs.File.{create,create_new}
      - std.fs.DirBuilder.create
      - std.os.unix.fs.symlink
