language: rust
package: [astral-tokio-tar, tokio-tar, async-tar]
imports: [tokio_tar, async_tar]
extends:
  tokio_tar: tar
  async_tar: tar
concepts:
  - { concept: file.path, call: ["*.unpack"], position: 0 }
