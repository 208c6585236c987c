#!/usr/bin/env bash
# The job of gitlab-ci.yml, which runs this from a fresh clone of ocr.
set -euo pipefail
recipes=$(dirname "$0")

if [ -z "${OCR_BINARY:-}" ]; then
    build=$PWD/.ocr-build/$(uname -m)-$(git -C "$recipes" rev-parse HEAD)
    export OCR_BINARY=$build/bin/ocr
    if [ ! -x "$OCR_BINARY" ]; then
        rm -rf .ocr-build
        "$recipes/build.sh" "$build"
    fi
fi

if [ -z "${OCR_POST:-}${OCR_FORGE_TOKEN:-}${GITLAB_TOKEN:-}" ]; then
    echo "Set OCR_FORGE_TOKEN to get comments. GitLab lets no job token write them."
    export OCR_POST=false
fi

# In a fork's pipeline `origin` is the fork, whose branches its owner controls.
target=${CI_REPOSITORY_URL%"$CI_PROJECT_PATH.git"}$CI_MERGE_REQUEST_PROJECT_PATH.git
# In a merged results pipeline CI_COMMIT_SHA is a merge, whose lines may differ from the head's.
head=${CI_MERGE_REQUEST_SOURCE_BRANCH_SHA:-$CI_COMMIT_SHA}
exec "$recipes/review.sh" "$target" "$CI_MERGE_REQUEST_TARGET_BRANCH_NAME" "$head" ocr-report
