language: javascript
package: [rimraf, mkdirp]
imports: [rimraf, mkdirp]
concepts:
  - concept: file.path
    call:
      - rimraf
      - rimraf.{rimraf,rimrafSync,sync}
      - mkdirp
      - mkdirp.{mkdirp,mkdirpSync,sync}
    position: 0
  - concept: file.write
    call:
      - rimraf
      - rimraf.{rimraf,rimrafSync,sync}
      - mkdirp
      - mkdirp.{mkdirp,mkdirpSync,sync}
