# Copy this to .github/workflows/ocr.yml.
name: ocr

on:
  pull_request:
  push: # Only caches ocr, for all pull requests.
    branches: [main]

permissions:
  contents: read
  pull-requests: write
  statuses: write

# Two jobs at once could post the same comment.
concurrency:
  group: ocr-${{ github.event.pull_request.number || github.ref }}

jobs:
  review:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: OWNER/ocr@main # A release's tag here saves the build.
        with:
          post-args: --request-owners
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() && github.event_name != 'push' }}
        with:
          name: ocr-report
          path: ${{ runner.temp }}/ocr-report
