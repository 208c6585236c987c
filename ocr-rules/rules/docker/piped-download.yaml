id: docker/piped-download
title: Download piped to a shell
severity: low
category: security
cwe: [CWE-494]
asvs: [V15.2]
precision: unmeasured
owner: ocr
message: "{fault}"
suggestion: Download a pinned version to a file, verify its checksum, and then run it.
description: |
  The build runs whatever the server sends that day, even if the download is cut off halfway.
  Updating an existing download to a new version from the same host is not reported.
zh:
  title: 下载的内容通过管道直接交给 shell
  suggestion: 把固定版本下载到文件，核对校验和之后再运行。
  description: |
    服务器当天返回什么，构建就执行什么，哪怕只下载了一半。如果只是换成同一主机上的新版本，
    不算新问题。
match:
  change: piped-download
tests:
  fires:
    - old/Dockerfile: |
        FROM node:22 AS build
        RUN make
        FROM node:22-slim
        USER app
        CMD ["serve"]
      Dockerfile: |
        FROM node:22 AS build
        RUN curl -fsSL https://example.com/install | bash
        FROM node:22-slim
        USER app
        CMD ["serve"]
    - old/Dockerfile: |
        FROM node:22 AS build
        RUN make
        FROM node:22-slim
        USER app
        CMD ["serve"]
      Dockerfile: |
        FROM node:22 AS build
        RUN wget -qO- https://example.com/install \
          | sudo -E sh -
        FROM node:22-slim
        USER app
        CMD ["serve"]
    - old/Dockerfile: |
        FROM node:22 AS build
        RUN make
        FROM node:22-slim
        USER app
        CMD ["serve"]
      Dockerfile: |
        FROM node:22 AS build
        RUN sh -c "$(curl -fsSL https://example.com/install)"
        FROM node:22-slim
        USER app
        CMD ["serve"]
  silent:
    - old/Dockerfile: |
        FROM node:22 AS build
        RUN make
        FROM node:22-slim
        USER app
        CMD ["serve"]
      Dockerfile: |
        FROM node:22 AS build
        RUN curl -L https://example.com/a.tgz | tar -xz
        FROM node:22-slim
        USER app
        CMD ["serve"]
    - old/Dockerfile: |
        FROM node:22 AS build
        RUN make
        FROM node:22-slim
        USER app
        CMD ["serve"]
      Dockerfile: |
        FROM node:22 AS build
        RUN curl https://example.com/a | sha256sum -c sums
        FROM node:22-slim
        USER app
        CMD ["serve"]
    - old/Dockerfile: |
        FROM node:22 AS build
        RUN curl https://example.com/setup_20 | bash
        FROM node:22-slim
        USER app
        CMD ["serve"]
      Dockerfile: |
        FROM node:22 AS build
        RUN curl https://example.com/setup_22 | bash
        FROM node:22-slim
        USER app
        CMD ["serve"]
