id: docker/runs-as-root
title: Image that had a non-root user now runs as root
severity: medium
category: security
cwe: [CWE-250]
asvs: [V13.2]
precision: unmeasured
owner: ocr
message: "{fault}"
suggestion: End the last stage with `USER`, after the steps that need root.
description: |
  An attacker who compromises the program becomes root in the container. The rule does not report a
  change that also switches the base image, since the new one may set a user, or a change that adds
  a tool such as `gosu` to drop root at startup.
zh:
  title: 原本有专用用户的镜像现在以 root 运行
  suggestion: 在最后一个阶段的末尾、需要 root 的步骤之后加上 `USER`。
  description: |
    攻击者一旦攻破程序，就是容器内的 root。基础镜像同时有变更时不报告，因为它可能设置了用户；
    变更引入了 `gosu` 这类在启动时放弃 root 权限的工具时，也不报告。
match:
  change: runs-as-root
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
        RUN make
        FROM node:22-slim
        CMD ["serve"]
    - old/Dockerfile: |
        FROM node:22 AS build
        RUN make
        FROM node:22-slim
        USER app
        CMD ["serve"]
      Dockerfile: |
        FROM node:22 AS build
        RUN make
        FROM node:22-slim
        USER app
        USER root
        RUN apt-get update
        CMD ["serve"]
    - old/web.Dockerfile: |
        FROM node:22 AS build
        RUN make
        FROM node:22-slim
        USER app
        CMD ["serve"]
      web.Dockerfile: |
        FROM node:22 AS build
        RUN make
        FROM node:22-slim
        USER 0:0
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
        USER root
        RUN make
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
        RUN make
        FROM node:22-slim
        USER root
        RUN apt-get update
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
        RUN make
        FROM node:22-slim
        CMD ["gosu", "app", "serve"]
    - old/Dockerfile: |
        FROM node:22 AS build
        RUN make
        FROM node:22-slim
        USER app
        CMD ["serve"]
      Dockerfile: |
        FROM node:22 AS build
        RUN make
        FROM distroless/nodejs:nonroot
        CMD ["serve"]
