#!/usr/bin/env bash
# The review step of action.yml, which sets the variables.
set -euo pipefail

if [ -z "$HEAD_SHA" ]; then
    echo "::error::ocr reviews on the events pull_request and pull_request_target only."
    exit 2
fi

# The checkout may have kept no credentials. If it has, the empty value drops them, since GitHub
# refuses two. Unlike arguments, the environment does not show in the list of processes.
count=${GIT_CONFIG_COUNT:-0}
basic=$(printf 'x-access-token:%s' "$FETCH_TOKEN" | base64 | tr -d '\n')
for header in "" "Authorization: Basic $basic"; do
    export "GIT_CONFIG_KEY_$count=http.$GITHUB_SERVER_URL/.extraheader" "GIT_CONFIG_VALUE_$count=$header"
    export GIT_CONFIG_COUNT=$((++count))
done

export OCR_BINARY=${OCR_BINARY:-$RUNNER_TEMP/ocr-build/bin/ocr}
folder=$RUNNER_TEMP/ocr-report status=0
"$(dirname "$0")/review.sh" origin "$BASE_BRANCH" "$HEAD_SHA" "$folder" || status=$?
echo "exit-code=$status" >> "$GITHUB_OUTPUT"

# With a read-only token, `ocr post` has written the summary.
if [ -f "$folder/report.md" ] && [ ! -s "$GITHUB_STEP_SUMMARY" ]; then
    cat "$folder/report.md" >> "$GITHUB_STEP_SUMMARY"
fi
exit "$status"
