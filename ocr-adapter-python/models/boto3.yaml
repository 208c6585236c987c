language: python
package: boto3
imports: [boto3, botocore]
extends:
  boto3.session.Session: boto3.Session
concepts:
  - concept: tls.verify
    call: &tls-verify
      - boto3.{client,resource}
      - boto3.Session.{client,resource}
    keyword: verify
  - concept: http.url
    call: *tls-verify
    keyword: endpoint_url
  - concept: credential
    call:
      - boto3.{client,resource,Session}
      - boto3.Session.{client,resource}
    keyword: aws_secret_access_key
  # A client's methods are generated. This is the local file of a transfer.
  - { concept: file.path, call: ["*.download_file"], position: 2, keyword: Filename }
  - { concept: file.path, call: ["*.upload_file"], position: 0, keyword: Filename }
  - concept: connect.timeout
    call: &connect-timeout
      - botocore.config.Config
      - botocore.client.Config
    keyword: connect_timeout
  - concept: time.seconds
    call: *connect-timeout
    keyword: connect_timeout
  - { concept: costly.object, call: ["boto3.{client,resource}"] }
