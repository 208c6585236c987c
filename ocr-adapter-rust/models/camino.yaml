language: rust
package: camino
imports: [camino]
extends:
  camino.Utf8Path: std.path.Path
  camino.Utf8PathBuf: std.path.PathBuf
behaviours:
  normalize: ["*.canonicalize_utf8"]
