language: go
package: github.com/go-git/go-git/v5
imports: [github.com/go-git/go-git]
concepts:
  - concept: file.path
    call: ["github.com/go-git/go-git.{PlainOpen,PlainOpenWithOptions,PlainInit,PlainClone}"]
    position: 0
  - { concept: file.path, call: [github.com/go-git/go-git.PlainCloneContext], position: 1 }
  - { concept: http.url, field: [github.com/go-git/go-git.CloneOptions.URL] }
  - concept: tls.skip-verify
    field:
      - github.com/go-git/go-git.CloneOptions.InsecureSkipTLS
      - github.com/go-git/go-git.FetchOptions.InsecureSkipTLS
      - github.com/go-git/go-git.PullOptions.InsecureSkipTLS
      - github.com/go-git/go-git.PushOptions.InsecureSkipTLS
