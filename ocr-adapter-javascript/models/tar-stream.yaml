language: javascript
package: tar-stream
imports: [tar-stream]
parameters:
  - callback_of: [tar-stream.Extract.on]
    types: [tar-stream.Headers]
returns:
  tar-stream.extract: tar-stream.Extract
concepts:
  - { concept: archive.name, value: ["tar-stream.Headers.{name,linkname}"] }
