id: workflows/privileged-checkout
title: A privileged workflow runs a pull request's code
severity: high
category: security
cwe: [CWE-829]
asvs: [V15.2]
heuristic: true
precision: medium
owner: ocr
message: "{fault}"
suggestion: Build under `pull_request`, and leave to the privileged workflow only what needs its token.
description: |
  A job for `pull_request_target`, `workflow_run` or `issue_comment` has the repository's secrets,
  and anyone who opens a pull request chooses the code that it then runs. The rule is silent for a
  job behind an environment, a label, or a test of who asked.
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
