id: workflows/wider-permissions
title: Workflow token gains write permissions
severity: medium
category: security
cwe: [CWE-250]
asvs: [V13.2]
precision: unmeasured
owner: ocr
message: "{fault}"
suggestion: Grant only the scopes that a step needs, and only to that job.
description: |
  With the wider token permissions, any step of the job, and any action that it uses, can modify the
  repository. The rule reports `write-all`, and a new scope on a job that outsiders can trigger and
  whose steps did not change. Other new scopes are only listed in the brief (ocr's summary of the
  change).
zh:
  title: 工作流令牌的写权限扩大了
  suggestion: 只授予步骤所需的权限，且只授予该作业。
  description: |
    该作业的任何步骤及其使用的任何 action，现在都能修改仓库。本规则报告 `write-all`；
    外部人员能触发的作业在步骤未变的情况下新增了权限，也会报告。其他新增的权限只会列入变更简报。
match:
  change: wider-permissions
tests:
  fires:
    - old/.github/workflows/ci.yml: |
        on: push
        permissions: { contents: read }
        jobs:
          test:
            steps:
              - run: make
      .github/workflows/ci.yml: |
        on: push
        permissions: write-all
        jobs:
          test:
            steps:
              - run: make
    - old/.github/workflows/ci.yml: ""
      .github/workflows/ci.yml: |
        on: push
        permissions: write-all
        jobs:
          test:
            steps:
              - run: make
    - old/.github/workflows/ci.yml: |
        on: pull_request
        permissions: { contents: read }
        jobs:
          test:
            steps:
              - run: make
      .github/workflows/ci.yml: |
        on: pull_request
        permissions: { contents: write }
        jobs:
          test:
            steps:
              - run: make
  silent:
    - old/.github/workflows/ci.yml: |
        on: release
        permissions: { contents: read }
        jobs:
          test:
            steps:
              - run: make
      .github/workflows/ci.yml: |
        on: release
        permissions: { contents: write }
        jobs:
          test:
            steps:
              - run: make
    - old/.github/workflows/ci.yml: |
        on: pull_request
        permissions: write-all
        jobs:
          test:
            steps:
              - run: make
      .github/workflows/ci.yml: |
        on: pull_request
        permissions: { contents: write }
        jobs:
          test:
            steps:
              - run: make
    - old/.github/workflows/ci.yml: |
        on: pull_request
        permissions: { contents: read }
        jobs:
          test:
            steps:
              - run: make
      .github/workflows/ci.yml: |
        on: pull_request
        permissions: { pull-requests: write }
        jobs:
          test:
            steps:
              - run: make
              - run: gh pr comment
