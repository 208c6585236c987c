language: go
returns:
  os.{Create,CreateTemp,OpenFile,Open}: os.File
  bufio.{NewWriter,NewWriterSize}: bufio.Writer
concepts:
  - concept: storage.write
    call: ["os.{WriteFile,Rename}", io/ioutil.WriteFile, "os.File.{Write,WriteString,WriteAt}"]
  - concept: file.mode
    call: [os.Chmod]
    position: 1
  - concept: file.mode
    call: [os.File.Chmod]
    position: 0
  - concept: debugger
    call: [runtime.Breakpoint]
  - concept: credential
    call: [net/smtp.PlainAuth]
    position: 2
  - concept: credential
    call: [net/url.UserPassword, net/smtp.CRAMMD5Auth]
    position: 1

  - { concept: shell.command, call: [os/exec.Command, os.StartProcess, syscall.Exec], position: 0 }
  - { concept: shell.command, call: [os/exec.CommandContext], position: 1 }
  - { concept: process.argument, call: ["os/exec.{Command,CommandContext}"], position: 1, onward: true }
  - { concept: shell.escaped, call: ["{github.com/alessio/shellescape,al.essio.dev/pkg/shellescape}.Quote"] }
  - concept: file.path
    call: ["os.{Open,OpenFile,Create,ReadFile,WriteFile,Remove,RemoveAll,Mkdir,MkdirAll,ReadDir,Rename,Truncate,Chmod,Chown,Link,Symlink}", "io/ioutil.{ReadFile,WriteFile,ReadDir}"]
    position: 0
  - { concept: file.path, call: ["os.{Rename,Link,Symlink}"], position: 1 }
  - { concept: file.name-only, call: ["path{,/filepath}.{Base,Ext}", github.com/cyphar/filepath-securejoin.SecureJoin] }
  - { concept: file.path-check, call: [path/filepath.IsLocal, io/fs.ValidPath] }
  - { concept: resource.open, call: ["os.{Open,OpenFile,Create}", "net.{Dial,DialTimeout,Dialer.Dial,Dialer.DialContext}", "crypto/tls.{Dial,DialWithDialer}"] }
  - concept: resource.borrower
    call:
      - "{io,io/ioutil}.{ReadAll,ReadFull,Copy,CopyN,WriteString,LimitReader}"
      - encoding/{json,xml,csv,gob}.{NewDecoder,NewEncoder,NewReader,NewWriter}
      - bufio.NewScanner
      - fmt.{Fprint,Fprintf,Fprintln}

  - { concept: costly.object, call: ["regexp.{Compile,MustCompile}", time.LoadLocation, "{html,text}/template.{ParseFiles,ParseGlob}"] }
  - { concept: console.print, call: ["fmt.{Print,Println,Printf}", println, github.com/davecgh/go-spew/spew.Dump] }
  - { concept: number.float, value: [float32, float64], call: [strconv.ParseFloat] }
