#!/usr/bin/env bash
# Prints the version of the ocr that this script came with.
set -euo pipefail
awk -F '"' '/^\[/ { table = $0 } table ~ /^\[workspace\.package\]/ && /^version *=/ { print $2; found = 1 }
    END { exit !found }' "$(dirname "$0")/../Cargo.toml"
