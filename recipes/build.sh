#!/usr/bin/env bash
# Usage: build.sh FOLDER. Builds the ocr that this script came with, as FOLDER/bin/ocr.
set -euo pipefail
mkdir -p "$1"
root=$(cd "$1" && pwd)

# In the reviewed project, its rust-toolchain.toml and .cargo/config.toml could name any program.
cd "$(dirname "$0")/.."
if ! command -v cargo > /dev/null; then
    echo "error: building ocr needs Rust and a C compiler; or set OCR_BINARY to an installed ocr" >&2
    exit 2
fi
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cargo install --quiet --locked --force --path ocr-cli --features starlark \
    --root "$root" --target-dir "$scratch" || exit 2
