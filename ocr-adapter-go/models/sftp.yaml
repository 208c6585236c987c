language: go
package: github.com/pkg/sftp
imports: [github.com/pkg/sftp]
returns:
  github.com/pkg/sftp.{NewClient,NewClientPipe}: github.com/pkg/sftp.Client
behaviours:
  join-path: [github.com/pkg/sftp.Join]
concepts:
  - concept: file.path
    call: ["github.com/pkg/sftp.Client.{Open,OpenFile,Create,Remove,RemoveDirectory,Mkdir,MkdirAll,ReadDir,Walk}"]
    position: 0
  - concept: file.path
    call: ["github.com/pkg/sftp.Client.{Rename,PosixRename,Link,Symlink}"]
    position: 0
    onward: true
