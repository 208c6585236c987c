language: go
package: github.com/minio/minio-go/v7
imports: [github.com/minio/minio-go]
returns:
  github.com/minio/minio-go.New: github.com/minio/minio-go.Client
concepts:
  - { concept: file.path, call: ["github.com/minio/minio-go.Client.{FGetObject,FPutObject}"], position: 3 }
  - { concept: credential, call: [github.com/minio/minio-go/v7/pkg/credentials.NewStaticV4], position: 1 }
