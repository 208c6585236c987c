language: go
package: github.com/spf13/afero
imports: [github.com/spf13/afero]
returns:
  github.com/spf13/afero.NewOsFs: github.com/spf13/afero.OsFs
concepts:
  # Any other Fs may be confined to a folder, or be in memory.
  - concept: file.path
    call: ["github.com/spf13/afero.OsFs.{Open,OpenFile,Create,Remove,RemoveAll,Mkdir,MkdirAll,Rename,Chmod}"]
    position: 0
  - concept: file.path
    call: [github.com/spf13/afero.NewBasePathFs, github.com/spf13/afero.OsFs.Rename]
    position: 1
  - { concept: file.write, call: ["github.com/spf13/afero.OsFs.{Create,Remove,RemoveAll,Mkdir,MkdirAll,Rename}"] }
