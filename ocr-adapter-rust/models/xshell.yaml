language: rust
package: xshell
imports: [xshell]
returns:
  xshell.Shell.cmd: xshell.Cmd
  xshell.Cmd.{arg,args}: xshell.Cmd
concepts:
  - { concept: shell.command, call: [xshell.Shell.cmd], position: 0 }
  - { concept: process.argument, call: ["xshell.Cmd.{arg,args}"], position: 0 }
  - concept: file.path
    call: ["xshell.Shell.{read_file,read_binary_file,write_file,copy_file,hard_link,read_dir,create_dir,remove_path}"]
    position: 0
  - { concept: file.path, call: ["xshell.Shell.{copy_file,hard_link}"], position: 1 }
