language: python
imports: [os, posixpath, ntpath]
constants:
  os.sep: /
  os.path.sep: /
behaviours:
  concat:
    - os.path.join
    - posixpath.join
    - ntpath.join
  normalize:
    - os.path.{realpath,normpath,abspath}
    - posixpath.{realpath,normpath,abspath}
    - ntpath.{normpath,abspath}
  part: [os.path.splitext]
  clean:
    - os.path.{exists,isfile,isdir,islink,getsize,getmtime}
    - os.getenv
    - os.environ.get
  exit: [os._exit]
concepts:
  - { concept: file.listed-name, call: ["os.{listdir,scandir}"] }
  - { concept: shell.command, call: [os.system], position: 0, keyword: command }
  - { concept: shell.command, call: [os.popen], position: 0, keyword: cmd }
  - { concept: shell.command, call: ["os.{execl,execle,execlp,execlpe,execvp,execvpe}"], position: 0, keyword: file }
  - { concept: shell.command, call: ["os.{execv,posix_spawn,posix_spawnp}"], position: 0 }
  - { concept: shell.command, call: [os.execve], position: 0, keyword: path }
  - { concept: shell.command, call: [os.startfile], position: 0, keyword: filepath }
  - concept: shell.command
    call: ["os.{spawnl,spawnle,spawnlp,spawnlpe,spawnv,spawnve,spawnvp,spawnvpe}"]
    position: 1
    keyword: file
  - { concept: process.argument, call: ["os.{execl,execlp}"], position: 1, onward: true }
  - concept: file.path
    call: ["os.{open,remove,unlink,rmdir,mkdir,listdir,scandir,chdir,chmod,chown,truncate,readlink}"]
    position: 0
    keyword: path
  - { concept: file.path, call: ["os.{removedirs,makedirs}"], position: 0, keyword: name }
  - { concept: file.path, call: [os.walk], position: 0, keyword: top }
  - { concept: file.path, call: ["os.{rename,replace,link,symlink}"], position: 0, keyword: src }
  - { concept: file.path, call: [os.renames], position: 0, keyword: old }
  - { concept: file.path, call: ["os.{rename,replace,link,symlink}"], position: 1, keyword: dst }
  - { concept: file.path, call: [os.renames], position: 1, keyword: new }
  - concept: file.name-only
    call:
      - os.path.basename
      - posixpath.basename
      - ntpath.basename
  - { concept: file.probe, call: [os.path.exists], position: 0, keyword: path }
  - { concept: file.mode, call: ["os.{chmod,fchmod,lchmod}"], position: 1, keyword: mode }
  - { concept: blocking.call, call: [os.system] }
  - concept: file.write
    call: ["os.{remove,unlink,rmdir,removedirs,mkdir,makedirs,rename,renames,replace,link,symlink,truncate}"]
