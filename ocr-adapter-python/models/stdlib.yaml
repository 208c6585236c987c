language: python
concepts:
  - concept: file.mode
    call: ["os.{chmod,fchmod,lchmod}"]
    position: 1
    keyword: mode
  - concept: file.mode
    call: [pathlib.Path.chmod]
    position: 0
    keyword: mode
  - concept: debugger
    call: [breakpoint, "{pdb,ipdb,pudb}.set_trace"]
  - concept: error.broad
    value: [Exception, BaseException]
