#!/usr/bin/env bash
# Both hooks of .pre-commit-hooks.yaml. The arguments go to `ocr review`.
set -euo pipefail
recipes=$(dirname "$0")

# pre-commit keeps one clone for each `rev`, so a binary inside it is never stale.
ocr=${OCR_BINARY:-$recipes/../target/hook/bin/ocr}
if [ -z "${OCR_BINARY:-}" ] && [ ! -x "$ocr" ]; then
    # By file, since git may have pointed GIT_DIR at the reviewed repository.
    origin=$(git config --file "$recipes/../.git/config" remote.origin.url || true)
    "$recipes/install.sh" "$recipes/../target/hook" "$origin"
fi

base=${PRE_COMMIT_FROM_REF:-} head=${PRE_COMMIT_TO_REF:-} remote=${PRE_COMMIT_REMOTE_NAME:-}
if [ -n "$base" ]; then
    # What a merge or a rebase took in from the default branch is not this push's work.
    for name in HEAD main master; do
        fork=$(git merge-base "refs/remotes/$remote/$name" "$head" 2> /dev/null) || continue
        git merge-base --is-ancestor "$fork" "$base" || base=$fork
        break
    done
    exec "$ocr" review --base "$base" --head "$head" --policy-from "$base" "$@"
elif [ -n "$remote" ]; then
    # The remote has none of this history. A copy of the tip with no parent makes all of it new.
    whole=$(git -c user.name=ocr -c user.email=ocr@invalid commit-tree -m "First push" \
        "$PRE_COMMIT_LOCAL_BRANCH^{tree}")
    exec "$ocr" review --commit "$whole" --policy-from "$whole" "$@"
elif git rev-parse --quiet --verify HEAD > /dev/null; then
    exec "$ocr" review --staged --policy-from HEAD "$@"
else
    exec "$ocr" review --staged "$@"
fi
