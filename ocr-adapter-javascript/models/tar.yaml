language: javascript
package: tar
imports: [tar]
parameters:
  - callback_of:
      - tar.{t,list}
      - tar.Parser
      - tar.Parser.on
    types: [tar.ReadEntry]
concepts:
  # Its own `extract` drops `..` and leading slashes.
  - { concept: archive.name, value: ["tar.ReadEntry.{path,linkpath}"] }
  - { concept: file.path, call: ["tar.{x,extract,c,create}"], position: 0, option: file }
  - { concept: file.path, call: ["tar.{x,extract,c,create}"], position: 0, option: cwd }
