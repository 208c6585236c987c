language: rust
package: tokio
imports: [tokio]
returns:
  tokio.fs.File.{create,create_new}: tokio.fs.File
  tokio.fs.File.options: tokio.fs.OpenOptions
  tokio.fs.OpenOptions.open: tokio.fs.File
  tokio.fs.canonicalize: std.path.PathBuf
extends:
  tokio.time.Duration: std.time.Duration
builders: [tokio.fs.OpenOptions, tokio.fs.DirBuilder, tokio.process.Command]
behaviours:
  normalize: [tokio.fs.canonicalize]
concepts:
  - { concept: file.listed-name, call: [tokio.fs.read_dir] }
  - concept: file.path
    call:
      - tokio.fs.{read,read_to_string,read_dir,read_link,write,copy,rename,hard_link,set_permissions}
      - tokio.fs.{remove_file,remove_dir,remove_dir_all,create_dir,create_dir_all,symlink,symlink_file,symlink_dir}
      - tokio.fs.File.{open,create,create_new}
      - tokio.fs.OpenOptions.open
      - tokio.fs.DirBuilder.create
    position: 0
  - { concept: file.path, call: ["tokio.fs.{copy,rename,hard_link,symlink,symlink_file,symlink_dir}"], position: 1 }
  - { concept: file.probe, call: ["tokio.fs.{try_exists,metadata,symlink_metadata}"], position: 0 }
  - { concept: storage.write, call: ["tokio.fs.{write,rename,copy}", "tokio.fs.File.{write,write_all}"] }
  - { concept: shell.command, call: [tokio.process.Command.new], position: 0 }
  - { concept: process.argument, call: ["tokio.process.Command.{arg,args,raw_arg}"], position: 0 }
  - concept: async.call
    call:
      - tokio.time.{sleep,sleep_until,timeout}
      - tokio.task.yield_now
      - tokio.fs.{write,remove_file,remove_dir_all,create_dir_all,rename,copy}
  - { concept: task.timeout, call: ["tokio.time.{timeout,timeout_at}"] }
  - { concept: http.timeout, call: ["tokio.time.{timeout,timeout_at}"] }
  - concept: file.write
    call:
      - tokio.fs.{write,copy,rename,hard_link,symlink,remove_file,remove_dir,remove_dir_all,create_dir,create_dir_all}
      - tokio.fs.File.{create,create_new}
      - tokio.fs.DirBuilder.create
