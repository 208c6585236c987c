language: go
imports: [os, syscall, runtime, plugin]
returns:
  os.{Create,CreateTemp,OpenFile,Open,OpenInRoot}: os.File
  os.Root.{Create,OpenFile,Open}: os.File
  os.OpenRoot: os.Root
constants:
  os.PathSeparator: /
behaviours:
  # CreateTemp and MkdirTemp refuse a name with a separator.
  clean: ["os.{CreateTemp,MkdirTemp,Getenv,Stat,Lstat}"]
  exit: [os.Exit]
concepts:
  - { concept: file.listed-name, call: [os.ReadDir, os.File.Readdir, os.File.ReadDir, os.File.Readdirnames] }
  # What is opened through a Root or a DirFS stays inside it, so only its folder counts.
  - concept: file.path
    call:
      - os.{Open,OpenFile,Create,ReadFile,WriteFile,Remove,RemoveAll,Truncate,Rename,Link,Symlink,Readlink}
      - os.{Mkdir,MkdirAll,ReadDir,Chdir,CreateTemp,MkdirTemp,CopyFS,DirFS,OpenRoot,OpenInRoot}
      - os.{Chmod,Chown,Lchown,Chtimes}
    position: 0
  - { concept: file.path, call: ["os.{Rename,Link,Symlink}"], position: 1 }
  - { concept: file.probe, call: ["os.{Stat,Lstat}"], position: 0 }
  - { concept: file.mode, call: [os.Chmod], position: 1 }
  - { concept: file.mode, call: [os.File.Chmod], position: 0 }
  - concept: storage.write
    call:
      - os.{WriteFile,Rename}
      - os.File.{Write,WriteString,WriteAt}
  - { concept: resource.open, call: ["os.{Open,OpenFile,Create}"] }
  - concept: shell.command
    call:
      - os/exec.Command
      - os.StartProcess
      - syscall.{Exec,ForkExec}
    position: 0
  - { concept: shell.command, call: [os/exec.CommandContext], position: 1 }
  - { concept: shell.command, field: [os/exec.Cmd.Path] }
  - { concept: process.argument, call: [os/exec.Command], position: 1, onward: true }
  - { concept: process.argument, call: [os/exec.CommandContext], position: 2, onward: true }
  - { concept: code.module, call: [plugin.Open], position: 0 }
  - { concept: debugger, call: [runtime.Breakpoint] }
  - concept: file.write
    call:
      - os.{WriteFile,Create,CreateTemp,Remove,RemoveAll,Rename,Truncate,Mkdir,MkdirAll,MkdirTemp,Link,Symlink,CopyFS}
      - os.Root.{WriteFile,Create,Remove,RemoveAll,Rename,Mkdir,MkdirAll}
