id: workflows/untrusted-text-in-script
title: Text from outside is pasted into a workflow's script
severity: high
category: security
cwe: [CWE-94]
asvs: [V1.2]
heuristic: true
precision: medium
owner: ocr
message: "{fault}"
suggestion: Pass the text in a variable under `env`, and use the variable in quotes.
description: |
  The runner puts an expression's value into the script before the shell reads it, so a title such
  as `$(curl …)` runs with the job's token and secrets. The rule knows the titles, bodies, branch
  names and commit messages of events.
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
