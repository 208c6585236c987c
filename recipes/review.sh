#!/usr/bin/env bash
# Usage: review.sh REMOTE BASE_BRANCH HEAD_SHA FOLDER, in a clone. Reviews a pull request under the
# policy of its base branch, comments, writes the reports to FOLDER, and exits as the review did.
# docs/ci.md lists the variables.
set -Eeuo pipefail
trap 'exit 2' ERR

fail() {
    echo "error: $1" >&2
    exit 2
}

[ $# = 4 ] || fail "usage: review.sh REMOTE BASE_BRANCH HEAD_SHA FOLDER"
remote=$1 branch=$2 head=$3 folder=$4
ocr=${OCR_BINARY:-ocr} post=${OCR_POST:-true} complete=${OCR_REQUIRE_COMPLETE:-true}
rm -f "$folder"/{report.{json,html,sarif,md},code-quality.json}

command -v "$ocr" > /dev/null || fail "there is no program called $ocr"
[[ $post =~ ^(true|false)$ ]] || fail "post must be true or false"
[[ $complete =~ ^(true|false)$ ]] || fail "require-complete must be true or false"
[[ $head =~ ^[0-9a-f]{40,64}$ ]] || fail "the head must be a commit's full id"
git check-ref-format "refs/heads/$branch" || fail "the base must be a branch's name"
git rev-parse --git-dir > /dev/null || fail "check out the repository first"

# Deepening step by step can stop at a merge base that is too old, so all history is fetched.
fetch=(--quiet --no-tags --no-recurse-submodules)
[ "$(git rev-parse --is-shallow-repository)" = false ] || fetch+=(--unshallow)
# ocr does not fetch the files that a partial clone lacks.
[ -z "$(git config --get-regexp '^remote\..*\.promisor$' || true)" ] || fetch+=(--refetch --no-filter)
git fetch "${fetch[@]}" -- "$remote" "+refs/heads/$branch:refs/ocr/base" "$head" ||
    fail "cannot fetch the base branch and the head"

# The branch's tip, since an author can choose a merge base with an older, weaker policy.
base=$(git rev-parse --verify refs/ocr/base)
if git merge-base --is-ancestor "$head" "$base"; then
    echo "The base branch already holds the head, so the comments are left as they are."
    post=false
fi

gate=()
[ -z "${OCR_FAIL_ON:-}" ] || gate+=("--fail-on=$OCR_FAIL_ON")
[ "$complete" = false ] || gate+=(--require-complete)
# Split with no globbing, which would let the pull request's file names become options.
set -f
report=$folder/report.json status=0
mkdir -p "$folder"
# shellcheck disable=SC2206
review=(--base "$base" --head "$head" --policy-from "$base" ${gate[@]+"${gate[@]}"} ${OCR_REVIEW_ARGS:-})
"$ocr" review "${review[@]}" --format json --details --output "$report" || status=$?
[ -s "$report" ] || exit 2

"$ocr" render "$report"
for pair in html:report.html sarif:report.sarif markdown:report.md gitlab:code-quality.json; do
    "$ocr" render "$report" --format "${pair%:*}" --output "$folder/${pair#*:}"
done

is_posted=false
if [ "$post" = true ]; then
    # shellcheck disable=SC2086
    if "$ocr" post "$report" ${gate[@]+"${gate[@]}"} ${OCR_POST_ARGS:-}; then
        is_posted=true
    else
        echo "${GITHUB_ACTIONS:+::warning::}ocr could not post its comments. The log says why."
    fi
fi
if [ "$is_posted" = false ] && [ -n "${GITHUB_ACTIONS:-}" ]; then
    "$ocr" render "$report" --format github
fi
exit "$status"
