# Include this in .gitlab-ci.yml. To get comments, set the masked variable OCR_FORGE_TOKEN.
ocr:
  stage: test
  image: rust:1.95
  needs: []
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  # Two jobs at once could post the same comment.
  resource_group: ocr-$CI_MERGE_REQUEST_IID
  variables:
    OCR_REPOSITORY: https://github.com/OWNER/ocr
    OCR_REF: main
    # With none of the merge request's files on disk, none can pose as the cached build.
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
