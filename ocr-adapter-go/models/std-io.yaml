language: go
imports: [io, bufio]
returns:
  bufio.{NewWriter,NewWriterSize}: bufio.Writer
behaviours:
  absorb: ["io.{Copy,CopyN,CopyBuffer,WriteString}"]
  fill: ["io.{ReadFull,ReadAtLeast}"]
concepts:
  - { concept: file.listed-name, call: [io/ioutil.ReadDir] }
  - { concept: stream.text, call: [io.WriteString], position: 1, onward: true }
  - { concept: file.path, call: ["io/ioutil.{ReadFile,WriteFile,ReadDir,TempFile,TempDir}"], position: 0 }
  - { concept: file.path-check, call: [io/fs.ValidPath] }
  - { concept: storage.write, call: [io/ioutil.WriteFile] }
  - concept: resource.borrower
    call:
      - io.{ReadAll,ReadFull,Copy,CopyN,WriteString,LimitReader}
      - io/ioutil.ReadAll
      - bufio.NewScanner
  - { concept: file.write, call: ["io/ioutil.{WriteFile,TempFile,TempDir}"] }
