language: rust
package: fs-err
imports: [fs_err]
extends:
  fs_err: std.fs
  fs_err.tokio: tokio.fs
