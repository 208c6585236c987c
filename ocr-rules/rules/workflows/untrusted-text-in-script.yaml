id: workflows/untrusted-text-in-script
title: Script injection in a workflow
severity: high
category: security
cwe: [CWE-94]
asvs: [V1.2]
heuristic: true
precision: unmeasured
owner: ocr
message: "{fault}"
suggestion: Pass the text in an environment variable under `env`, and quote the variable in the script.
description: |
  The runner substitutes an expression's value into the script before the shell parses it, so a
  title such as `$(curl …)` runs with the job's token and secrets. The rule treats the titles,
  bodies, branch names and commit messages of events as untrusted.
zh:
  title: 外部文本被拼入工作流的脚本
  suggestion: 通过 `env` 下的变量传入文本，使用变量时加上引号。
  description: |
    运行器会在 shell 读取脚本之前把表达式的值填入其中，
    所以 `$(curl …)` 这样的标题会带着作业的令牌和密钥执行。
    本规则能识别事件中的标题、正文、分支名和提交信息。
match:
  change: untrusted-text-in-script
tests:
  fires:
    - old/.github/workflows/ci.yml: ""
      .github/workflows/ci.yml: |
        on: issues
        jobs:
          test:
            steps:
              - run: echo "${{ github.event.issue.title }}"
    - old/.github/workflows/ci.yml: |
        on: pull_request
        jobs:
          test:
            steps:
              - run: make
      .github/workflows/ci.yml: |
        on: pull_request
        jobs:
          test:
            steps:
              - run: |
                  make
                  tag ${{ github.head_ref || github.ref_name }} # ocr-expect
    - old/.github/workflows/ci.yml: ""
      .github/workflows/ci.yml: |
        on: issue_comment
        jobs:
          test:
            steps:
              - uses: actions/github-script@v7
                with: { script: "reply(`${{ github.event.comment.body }}`)" }
  silent:
    - old/.github/workflows/ci.yml: ""
      .github/workflows/ci.yml: |
        on: issues
        jobs:
          test:
            steps:
              - run: echo "$TITLE"
                env: { TITLE: "${{ github.event.issue.title }}" }
    - old/.github/workflows/ci.yml: ""
      .github/workflows/ci.yml: |
        on: issues
        jobs:
          test:
            steps:
              - run: echo ${{ github.event.issue.number }} ${{ contains(github.event.issue.title, 'bug') }}
    - old/.github/workflows/ci.yml: |
        on: issues
        jobs:
          test:
            steps:
              - run: echo "${{ github.event.issue.title }}"
      .github/workflows/ci.yml: |
        on: issues
        jobs:
          test:
            steps:
              - run: date
              - run: echo "${{ github.event.issue.title }}"
