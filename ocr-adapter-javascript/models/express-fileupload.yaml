language: javascript
package: express-fileupload
imports: [express-fileupload]
behaviours:
  clean: ["*.{tempFilePath,md5}"]
concepts:
  - { concept: remote-input, value: ["*.files"] }
  - { concept: file.path, call: ["*.mv"], position: 0 }
