language: rust
returns:
  std.fs.File.{create,create_new}: std.fs.File
  tokio.fs.File.create: std.fs.File
  std.fs.OpenOptions.open: std.fs.File
builders: ["{std,tokio}.{fs.OpenOptions,process.Command}"]
concepts:
  - concept: storage.write
    call: ["{std,tokio}.fs.{write,rename,copy}", "std.fs.File.{write,write_all}"]
  - concept: file.mode
    call: ["std.fs.Permissions.from_mode", std.os.unix.fs.PermissionsExt.from_mode]
    position: 0
  - concept: debugger
    call: [dbg]

  - { concept: shell.command, call: ["{std,tokio}.process.Command.new"], position: 0 }
  - { concept: process.argument, call: ["{std,tokio}.process.Command.{arg,args}"], position: 0 }
  - { concept: shell.escaped, call: [shell_escape.escape, "{shlex,shell_words}.{quote,try_quote}"] }
  - concept: file.path
    call:
      - "{std,tokio}.fs.{read,read_to_string,read_dir,write,copy,rename,remove_file,remove_dir,remove_dir_all,create_dir,create_dir_all}"
      - "{std,tokio}.fs.{File.open,File.create,OpenOptions.open}"
    position: 0
  - { concept: file.path, call: ["{std,tokio}.fs.{copy,rename}"], position: 1 }
  - { concept: file.name-only, call: ["*.{file_name,file_stem,extension}", sanitize_filename.sanitize] }

  - { concept: costly.object, call: ["regex.{,bytes.}{Regex,RegexSet}.new", "reqwest.{,blocking.}Client.new", scraper.Selector.parse] }
  - { concept: console.print, call: [println, eprintln] }
  - { concept: deprecation, call: [deprecated] }
  - { concept: number.float, value: [f32, f64] }
