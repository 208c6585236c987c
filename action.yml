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
    description: An ocr to run. By default it is the binary of this Action's release, or else a build
    default: ""
  releases:
    description: The address of a mirror of ocr's releases, or none to build in any case
    default: ""

outputs:
  exit-code:
    description: The review's exit code
    value: ${{ steps.review.outputs.exit-code }}

runs:
  using: composite
  steps:
    - name: Name the binary
      id: build
      if: inputs.binary == ''
      shell: bash
      env:
        # Read before any step uses another action, whose name could take this one's place.
        REPOSITORY: ${{ github.action_repository }}
      run: |
        cd "$GITHUB_ACTION_PATH"
        sources=$(recipes/sources.sh | git hash-object --stdin)
        echo "repository=${REPOSITORY:+$GITHUB_SERVER_URL/$REPOSITORY}" >> "$GITHUB_OUTPUT"
        echo "key=ocr-${ImageOS:-$RUNNER_OS}-$RUNNER_ARCH-$sources" >> "$GITHUB_OUTPUT"

    - name: Restore ocr
      id: cache
      if: inputs.binary == ''
      uses: actions/cache/restore@v4
      with:
        key: ${{ steps.build.outputs.key }}
        path: ${{ runner.temp }}/ocr-build

    - name: Download or build ocr
      if: inputs.binary == '' && steps.cache.outputs.cache-hit != 'true'
      shell: bash
      env:
        REPOSITORY: ${{ steps.build.outputs.repository }}
        OCR_RELEASES: ${{ inputs.releases }}
      run: |
        "$GITHUB_ACTION_PATH/recipes/install.sh" "$RUNNER_TEMP/ocr-build" "$REPOSITORY"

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
