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
