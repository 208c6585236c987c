language: rust
returns:
  std.fs.File.{create,create_new}: std.fs.File
  tokio.fs.File.create: std.fs.File
  std.fs.OpenOptions.open: std.fs.File
builders: [std.fs.OpenOptions]
concepts:
  - concept: storage.write
    call: ["{std,tokio}.fs.{write,rename,copy}", "std.fs.File.{write,write_all}"]
  - concept: file.mode
    call: ["std.fs.Permissions.from_mode", std.os.unix.fs.PermissionsExt.from_mode]
    position: 0
  - concept: debugger
    call: [dbg]
