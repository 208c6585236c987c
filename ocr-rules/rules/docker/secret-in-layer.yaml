id: docker/secret-in-layer
title: Secret stored in an image layer
severity: medium
category: security
cwe: [CWE-538]
asvs: [V13.3]
heuristic: true
precision: unmeasured
owner: ocr
message: "{fault}"
suggestion: Mount the secret for one step with `RUN --mount=type=secret`, or pass it to the container when it starts.
description: |
  Anyone who pulls the image can read the environment variables, build arguments and copied files of
  its last stage. The rule recognizes a secret by its name alone. It does not check earlier stages,
  since they are not shipped.
zh:
  title: 密钥留在了镜像中
  suggestion: 用 `RUN --mount=type=secret` 只为单个步骤挂载，或在容器启动时再传入。
  description: |
    任何能拉取镜像的人，都能读到最后一个阶段的变量、构建参数和复制进去的文件。
    是否为密钥是根据名称推测的。之前的阶段不会随镜像发布，不在检查之列。
match:
  change: secret-in-layer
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
        ARG NPM_TOKEN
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
        ENV MODE=live DB_PASSWORD=$GIVEN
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
        COPY .env /app/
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
        ARG NPM_TOKEN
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
        ENV DB_PASSWORD="" SECRET_KEY=changeme TOKEN_FILE=/run/token PRIVATE_KEY=file:/keys/app.key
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
        RUN --mount=type=secret,id=npm npm ci
        USER app
        CMD ["serve"]
