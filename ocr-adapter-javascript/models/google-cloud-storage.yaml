language: javascript
package: "@google-cloud/storage"
imports: ["@google-cloud/storage"]
returns:
  "@google-cloud/storage.Storage.bucket": "@google-cloud/storage.Bucket"
  "@google-cloud/storage.Bucket.file": "@google-cloud/storage.File"
concepts:
  - { concept: file.path, call: ["@google-cloud/storage.Bucket.upload"], position: 0 }
  - { concept: file.path, call: ["@google-cloud/storage.File.download"], position: 0, option: destination }
