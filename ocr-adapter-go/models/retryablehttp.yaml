language: go
package: github.com/hashicorp/go-retryablehttp
imports: [github.com/hashicorp/go-retryablehttp]
returns:
  github.com/hashicorp/go-retryablehttp.NewClient: github.com/hashicorp/go-retryablehttp.Client
concepts:
  - concept: http.url
    call:
      - github.com/hashicorp/go-retryablehttp.{Get,Head,Post,PostForm}
      - github.com/hashicorp/go-retryablehttp.Client.{Get,Head,Post,PostForm}
    position: 0
  - { concept: http.url, call: [github.com/hashicorp/go-retryablehttp.NewRequest], position: 1 }
  - { concept: http.url, call: [github.com/hashicorp/go-retryablehttp.NewRequestWithContext], position: 2 }
  - concept: network.call
    call:
      - github.com/hashicorp/go-retryablehttp.{Get,Head,Post,PostForm}
      - github.com/hashicorp/go-retryablehttp.Client.{Do,Get,Head,Post,PostForm}
