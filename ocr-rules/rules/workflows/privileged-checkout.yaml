id: workflows/privileged-checkout
title: Privileged workflow runs untrusted pull request code
severity: high
category: security
cwe: [CWE-829]
asvs: [V15.2]
heuristic: true
precision: unmeasured
owner: ocr
message: "{fault}"
suggestion: Build under `pull_request`, and keep only the steps that need the token in the privileged workflow.
description: |
  A job triggered by `pull_request_target`, `workflow_run` or `issue_comment` has the repository's
  secrets, and this one runs code that anyone who opens a pull request controls. The rule does not
  report a job that is gated by an environment, a label, or a check of who triggered it.
zh:
  title: 高权限工作流运行了合并请求中的代码
  suggestion: 在 `pull_request` 下构建，高权限工作流只保留需要其令牌的部分。
  description: |
    由 `pull_request_target`、`workflow_run` 或 `issue_comment` 触发的作业持有仓库的密钥，
    而任何发起合并请求的人都能决定它运行什么代码。
    如果作业受环境（environment）、标签或对发起人的检查限制，则不报告。
match:
  change: privileged-checkout
tests:
  fires:
    - old/.github/workflows/ci.yml: ""
      .github/workflows/ci.yml: |
        on: pull_request_target
        jobs:
          test:
            steps:
              - uses: actions/checkout@v4
                with: { ref: "${{ github.event.pull_request.head.sha }}" }
              - run: npm ci
    - old/.github/workflows/ci.yml: |
        on: [pull_request]
        jobs:
          test:
            steps:
              - uses: actions/checkout@v4
                with: { ref: "${{ github.event.pull_request.head.sha }}" }
              - run: ./build.sh
      .github/workflows/ci.yml: |
        on: [pull_request_target]
        jobs:
          test:
            steps:
              - uses: actions/checkout@v4
                with: { ref: "${{ github.event.pull_request.head.sha }}" }
              - run: ./build.sh
    - old/.github/workflows/ci.yml: ""
      .github/workflows/ci.yml: |
        on: issue_comment
        jobs:
          test:
            steps:
              - run: gh pr checkout "$NUMBER"
              - uses: ./.github/actions/build
  silent:
    - old/.github/workflows/ci.yml: ""
      .github/workflows/ci.yml: |
        on: pull_request
        jobs:
          test:
            steps:
              - uses: actions/checkout@v4
                with: { ref: "${{ github.event.pull_request.head.sha }}" }
              - run: npm ci
    - old/.github/workflows/ci.yml: ""
      .github/workflows/ci.yml: |
        on: pull_request_target
        jobs:
          test:
            steps:
              - uses: actions/checkout@v4
              - run: npm ci
    - old/.github/workflows/ci.yml: ""
      .github/workflows/ci.yml: |
        on: pull_request_target
        jobs:
          test:
            steps:
              - uses: actions/checkout@v4
                with: { ref: "${{ github.event.pull_request.head.sha }}" }
              - run: git log -1
    - old/.github/workflows/ci.yml: ""
      .github/workflows/ci.yml: |
        on: pull_request_target
        jobs:
          test:
            environment: trusted
            steps:
              - uses: actions/checkout@v4
                with: { ref: "${{ github.event.pull_request.head.sha }}" }
              - run: npm ci
