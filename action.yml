name: ocr
description: Review a pull request under its base branch's policy, and comment on what it made worse
branding:
  icon: eye
  color: blue

inputs:
  token:
    description: The token that comments
    default: ${{ github.token }}
  post:
    description: Whether to comment. With false, the findings are annotations
    default: "true"
  fail-on:
    description: The least severity that fails the job, or never. By default the policy decides
    default: ""
  require-complete:
    description: Whether a file that could not be reviewed in full fails the job
    default: "true"
  review-args:
    description: More options for `ocr review`, split at white space
    default: ""
  post-args:
    description: More options for `ocr post`, split at white space
    default: ""
  binary:
    description: An ocr to run. By default it is built from this Action's source, and cached
    default: ""

outputs:
  exit-code:
    description: The review's exit code
    value: ${{ steps.review.outputs.exit-code }}

runs:
  using: composite
  steps:
    - name: Name the build
      id: build
      if: inputs.binary == ''
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        sources=$(find Cargo.* ocr-* -type f | LC_ALL=C sort | git hash-object --stdin-paths | git hash-object --stdin)
        echo "key=ocr-${ImageOS:-$RUNNER_OS}-$RUNNER_ARCH-$sources" >> "$GITHUB_OUTPUT"

    - name: Restore ocr
      id: cache
      if: inputs.binary == ''
      uses: actions/cache/restore@v4
      with:
        key: ${{ steps.build.outputs.key }}
        path: ${{ runner.temp }}/ocr-build

    - name: Build ocr
      if: inputs.binary == '' && steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: |
        "$GITHUB_ACTION_PATH/recipes/build.sh" "$RUNNER_TEMP/ocr-build"

    # Saved now, since actions/cache saves nothing in a job that fails. pull_request_target may
    # only read the cache.
    - name: Save ocr
      if: >-
        inputs.binary == '' && steps.cache.outputs.cache-hit != 'true'
        && (github.event_name == 'push' || github.event_name == 'pull_request')
      uses: actions/cache/save@v4
      with:
        key: ${{ steps.build.outputs.key }}
        path: ${{ runner.temp }}/ocr-build

    # A push only fills the cache: pull requests can read their base's, but not each other's.
    - name: Review
      id: review
      if: github.event_name != 'push'
      shell: bash
      env:
        BASE_BRANCH: ${{ github.event.pull_request.base.ref }}
        HEAD_SHA: ${{ github.event.pull_request.head.sha }}
        FETCH_TOKEN: ${{ github.token }}
        OCR_FORGE_TOKEN: ${{ inputs.token }}
        OCR_BINARY: ${{ inputs.binary }}
        OCR_POST: ${{ inputs.post }}
        OCR_FAIL_ON: ${{ inputs.fail-on }}
        OCR_REQUIRE_COMPLETE: ${{ inputs.require-complete }}
        OCR_REVIEW_ARGS: ${{ inputs.review-args }}
        OCR_POST_ARGS: ${{ inputs.post-args }}
      run: |
        "$GITHUB_ACTION_PATH/recipes/github.sh"
