language: python
returns:
  re.compile: re.Pattern
  pathlib.Path.{resolve,joinpath,absolute,expanduser,with_suffix,with_name,parent,cwd,home}: pathlib.Path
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

  - concept: shell.command
    call:
      - os.{system,popen}
      - subprocess.{run,call,check_call,check_output,Popen,getoutput,getstatusoutput}
      - asyncio.{create_subprocess_shell,create_subprocess_exec}
      - "*.exec_command"
    position: 0
    keyword: args
  - { concept: process.argument, call: [asyncio.create_subprocess_exec, "os.{execl,execlp}"], position: 1, onward: true }
  - { concept: shell.escaped, call: ["shlex.{quote,join,split}", pipes.quote] }
  - concept: file.path
    call:
      - "{open,io.open,codecs.open,aiofiles.open,gzip.open,tarfile.open,zipfile.ZipFile}"
      - os.{open,remove,unlink,rmdir,mkdir,makedirs,listdir,scandir,rename,replace}
      - shutil.{rmtree,copy,copy2,copyfile,copytree,move}
    position: 0
    keyword: file
  - { concept: file.path, call: ["os.{rename,replace}", "shutil.{copy,copy2,copyfile,copytree,move}"], position: 1 }
  - { concept: file.path, call: ["*.{read_text,read_bytes,write_text,write_bytes,unlink,rmdir,iterdir}", "pathlib.Path.{open,mkdir}"], receiver: true }
  - { concept: file.name-only, call: [os.path.basename], value: ["pathlib.{Path,PurePath,PurePosixPath}.{name,stem,suffix}"] }
  - { concept: value.search, call: ["re.{match,search,fullmatch}", "re.Pattern.{match,search,fullmatch}", "*.{first,one_or_none}"] }
  - { concept: resource.open, call: [open, "{io,codecs,gzip}.open", tempfile.mkstemp, "socket.{socket,create_connection}"] }
  - { concept: resource.borrower, call: ["{json,pickle,yaml,tomllib}.{load,dump,safe_load}", "csv.{reader,writer,DictReader,DictWriter}", list, print, shutil.copyfileobj] }
  - { concept: file.probe, call: [os.path.exists], position: 0 }
  - { concept: file.probe, call: [pathlib.Path.exists], receiver: true }
  # A buffer stands where a path could, and names no file.
  - { concept: file.name-only, call: ["io.{BytesIO,StringIO}"] }

  # `re` keeps the patterns that it has compiled, so it is not listed.
  - { concept: costly.object, call: ["boto3.{client,resource}", ssl.create_default_context, sqlalchemy.create_engine, jinja2.Template] }
  - { concept: console.print, call: [print, pprint.pprint] }
  - { concept: deprecation, call: ["{warnings,typing_extensions,deprecated,deprecation}.deprecated"] }
  - concept: number.float
    call: [float, "django.{db.models,forms}.FloatField", "{sqlalchemy,flask_sqlalchemy.SQLAlchemy}.Float"]
    value: [float, "{sqlalchemy,flask_sqlalchemy.SQLAlchemy}.Float"]
