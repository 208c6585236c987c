#!/usr/bin/env bash
# Lists the files that this ocr is built from, with their hashes. A release has the list as SOURCES.
# It is all that tells a release from a later commit of its version: an Action's copy has no .git.
set -euo pipefail
cd "$(dirname "$0")/.."

files=$(find Cargo.toml Cargo.lock ocr-* -type f | LC_ALL=C sort)
# Outside any repository, and with Unix line ends, every copy gives the same hashes.
hashes=$(GIT_DIR=/dev/null git -c core.autocrlf=input -c core.safecrlf=false \
    -c core.attributesFile=/dev/null hash-object --stdin-paths <<< "$files")
paste <(echo "$hashes") <(echo "$files")
