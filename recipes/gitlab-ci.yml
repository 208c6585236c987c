# Include this in .gitlab-ci.yml. To get comments, set the masked variable OCR_FORGE_TOKEN.
ocr:
  # A job of this stage joins pipelines and never makes one. A pipeline of ocr alone could pass
  # for "Pipelines must succeed" while the tests fail in another.
  stage: .post
  # Rust is only for an OCR_REF that is no release. A release needs bash, git, curl and Perl.
  image: rust:1.95
  needs: [] # Starts at once, and takes no other job's artifacts.
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH
  # Two jobs at once could post the same comment.
  resource_group: ocr-$CI_COMMIT_REF_SLUG
  variables:
    OCR_REPOSITORY: https://github.com/OWNER/ocr
    OCR_REF: main
    # With none of the merge request's files on disk, none can pose as the cached binary.
    GIT_STRATEGY: clone
    GIT_CHECKOUT: "false"
    GIT_SUBMODULE_STRATEGY: none
    GIT_DEPTH: "0"
  # The project's defaults may run its code.
  before_script: []
  after_script: []
  script:
    - ocr_source=$(mktemp -d)
    - git init --quiet "$ocr_source"
    - git -C "$ocr_source" fetch --quiet --depth 1 -- "$OCR_REPOSITORY" "$OCR_REF"
    - git -C "$ocr_source" checkout --quiet FETCH_HEAD
    - '"$ocr_source/recipes/gitlab.sh"'
  cache:
    key: ocr-build
    paths: [.ocr-build/]
    when: always
  artifacts:
    when: always
    paths: [ocr-report/]
    reports:
      codequality: ocr-report/code-quality.json
