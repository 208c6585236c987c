language: rust
package: axum-extra
imports: [axum_extra]
# The newest versions no longer have it.
unchecked: [axum_extra.extract.Host]
concepts:
  # Signed and private cookies are the server's own.
  - concept: remote-input
    parameter:
      - axum_extra.extract.{Query,OptionalQuery,Form,Multipart,CookieJar,Host}
      - axum_extra.extract.cookie.CookieJar
      - axum_extra.TypedHeader
  - { concept: request.host, parameter: [axum_extra.extract.Host, axum_extra.headers.Host] }
  - { concept: file.path, call: [axum_extra.response.FileStream.from_path], position: 0 }
  - { concept: cookie.secure, call: ["*.{secure,set_secure}"], position: 0 }
