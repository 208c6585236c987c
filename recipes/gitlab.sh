#!/usr/bin/env bash
# The job of gitlab-ci.yml, which runs this from a fresh clone of ocr.
set -euo pipefail
recipes=$(dirname "$0")
token=${OCR_FORGE_TOKEN:-${GITLAB_TOKEN:-}}

# Usage: ask_target_branch PROJECT NUMBER HEADER. Unlike an argument, the header that curl reads
# from its input does not show in the list of processes.
ask_target_branch() {
    local request
    request=$(curl --silent --show-error --fail --max-time 30 --retry 2 --header @- \
        ${CI_SERVER_TLS_CA_FILE:+--cacert "$CI_SERVER_TLS_CA_FILE"} \
        --url "$CI_API_V4_URL/projects/${1//\//%2F}/merge_requests/$2" <<< "$3") || return
    # Perl comes with git, and the image has no jq.
    perl -CO -MJSON::PP -0777 -ne 'print decode_json($_)->{target_branch} // exit 1' <<< "$request"
}

# Whether this branch has no commit in common with the default one, as a branch of pages may not.
is_unrelated() {
    local fetch=(--quiet --no-tags)
    [ "$(git rev-parse --is-shallow-repository)" = false ] || fetch+=(--unshallow)
    git fetch "${fetch[@]}" -- "$CI_REPOSITORY_URL" "refs/heads/$CI_DEFAULT_BRANCH" "$CI_COMMIT_SHA" || return
    git merge-base FETCH_HEAD "$CI_COMMIT_SHA" > /dev/null
    [ $? = 1 ]
}

if [ -n "${CI_MERGE_REQUEST_IID:-}" ]; then
    project=$CI_MERGE_REQUEST_PROJECT_PATH branch=$CI_MERGE_REQUEST_TARGET_BRANCH_NAME
elif [ -n "${CI_OPEN_MERGE_REQUESTS:-}" ]; then
    # The first of the list, as `ocr post` takes it.
    if [[ ! $CI_OPEN_MERGE_REQUESTS =~ ^([A-Za-z0-9_.+/-]+)!([0-9]+)(,|$) ]]; then
        echo "error: CI_OPEN_MERGE_REQUESTS does not start with PROJECT!NUMBER" >&2
        exit 2
    fi
    project=${BASH_REMATCH[1]} number=${BASH_REMATCH[2]} branch=
    # A recent GitLab lets a job token read the request, and any GitLab lets it read a public one.
    for header in ${token:+"PRIVATE-TOKEN: $token"} "JOB-TOKEN: ${CI_JOB_TOKEN:-}"; do
        branch=$(ask_target_branch "$project" "$number" "$header") && break
    done
    if [ -z "$branch" ]; then
        echo "warning: cannot read the target of $project!$number, so this is a review against the" \
            "default branch, with no comments. It takes curl, Perl and a valid OCR_FORGE_TOKEN." >&2
        branch=$CI_DEFAULT_BRANCH
        export OCR_POST=false
    fi
elif [ "${CI_COMMIT_BRANCH:-}" = "$CI_DEFAULT_BRANCH" ] || [ "${CI_COMMIT_REF_PROTECTED:-}" = true ] || is_unrelated; then
    # Code Quality shows nothing without a report of the target branch. Any finding in that report
    # would show as fixed in every merge request.
    echo "This branch gets an empty Code Quality report, for merge requests to be compared with."
    rm -rf ocr-report
    mkdir ocr-report
    echo '[]' > ocr-report/code-quality.json
    exit
else
    # Opening a request starts no branch pipeline, so this one will be its first check.
    echo "No merge request is open, so this is a review against the default branch, with no comments."
    project=$CI_PROJECT_PATH branch=$CI_DEFAULT_BRANCH
    export OCR_POST=false
fi

if [ -z "${OCR_BINARY:-}" ]; then
    build=$PWD/.ocr-build/$(uname -m)-$(git -C "$recipes" rev-parse HEAD)
    export OCR_BINARY=$build/bin/ocr
    if [ ! -x "$OCR_BINARY" ]; then
        rm -rf .ocr-build
        "$recipes/install.sh" "$build" "${OCR_REPOSITORY:-}"
    fi
fi

if [ -z "${OCR_POST:-}$token" ]; then
    echo "Set OCR_FORGE_TOKEN to get comments. GitLab lets no job token write them."
    export OCR_POST=false
fi

# The job is the status, and GitLab refuses a second one of its name. An installed ocr 0.1.0 lacks
# the option, and none takes it twice.
if [[ ${OCR_POST_ARGS:-} != *--no-status* && $("$OCR_BINARY" post --help 2>&1) = *--no-status* ]]; then
    export OCR_POST_ARGS="--no-status ${OCR_POST_ARGS:-}"
fi

# In a fork's pipeline `origin` is the fork, whose branches its owner controls.
target=${CI_REPOSITORY_URL%"$CI_PROJECT_PATH.git"}$project.git
# In a merged results pipeline CI_COMMIT_SHA is a merge, whose lines may differ from the head's.
head=${CI_MERGE_REQUEST_SOURCE_BRANCH_SHA:-$CI_COMMIT_SHA}
exec "$recipes/review.sh" "$target" "$branch" "$head" ocr-report
