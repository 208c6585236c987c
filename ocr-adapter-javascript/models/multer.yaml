language: javascript
package: [multer, "@nestjs/platform-express"]
imports: [multer, "@nestjs/platform-express"]
concepts:
  # A file's `path` and `filename` are the server's own choice.
  - { concept: remote-input, value: ["*.originalname"] }
