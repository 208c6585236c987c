#!/usr/bin/env bash
# Usage: download.sh FOLDER RELEASES. Downloads the ocr that this script came with, as FOLDER/bin/ocr,
# from RELEASES/vVERSION/. Exits with 3 if no release has it for this system, and with 2 on an error.
set -Eeuo pipefail
trap 'exit 2' ERR

fail() {
    echo "error: $1" >&2
    exit 2
}

no_release() {
    echo "No binary to download: $1." >&2
    exit 3
}

sha256() {
    if command -v sha256sum > /dev/null; then sha256sum; else shasum -a 256; fi | cut -d ' ' -f 1
}

listed_sum() {
    awk -v name="$1" '$2 == name || $2 == "*" name { print $1 }' "$scratch/SHA256SUMS"
}

# Fetches a file of the release, and sets `answer` to the HTTP status and the content's type.
fetch() {
    local protocols=https
    [[ $release = https://* ]] || protocols=http,https
    # --disable keeps out every .curlrc. As an argument, a password in the address would show in
    # the list of processes.
    answer=$(curl --disable --silent --show-error --globoff --location --proto "=$protocols" \
        --retry 2 --retry-connrefused --connect-timeout 20 --speed-limit 1000 --speed-time 60 \
        --output "$scratch/$1" --write-out '%{http_code} %{content_type}' \
        --config - <<< "url = \"$release/$1\"") || fail "cannot fetch $shown/$1. $advice"
}

[ $# = 2 ] || fail "usage: download.sh FOLDER RELEASES"
[[ $2 =~ ^https?://[^[:space:]\"\\]+$ ]] || fail "the releases' address must be an HTTP(S) URL, or none"
mkdir -p "$1/bin"
bin=$(cd "$1/bin" && pwd)
# Nothing below may see the reviewed project.
cd "$(dirname "$0")/.."

case "$(uname -s) $(uname -m)" in
    "Linux x86_64") target=x86_64-unknown-linux-gnu program=ocr ;;
    "Linux aarch64") target=aarch64-unknown-linux-gnu program=ocr ;;
    "Darwin arm64") target=aarch64-apple-darwin program=ocr ;;
    MINGW*x86_64 | MSYS*x86_64) target=x86_64-pc-windows-msvc program=ocr.exe ;;
    *) no_release "releases have none for $(uname -s) on $(uname -m)" ;;
esac
command -v curl > /dev/null || no_release "curl is not installed"

version=$(recipes/version.sh)
name=ocr-$version-$target
release=${2%/}/v$version
shown=$(sed -E 's|://[^/]*@|://|' <<< "$release")
advice="Try again, or build instead with OCR_RELEASES=none (in the Action, releases: none)."
# Beside its final place, so that the binary appears there whole or not at all.
scratch=$(mktemp -d "$bin/download.XXXXXX")
trap 'rm -rf "$scratch"' EXIT

fetch SHA256SUMS
case $answer in
    404* | 410*) no_release "there is no release at $shown" ;;
    # A private copy of the repository answers so, whether or not it has releases.
    401* | 403* | "200 text/html"*) no_release "$shown asks for a sign-in" ;;
    200*) ;;
    *) fail "$shown/SHA256SUMS answers ${answer%% *}, so a release may exist. $advice" ;;
esac
if [ ! -s "$scratch/SHA256SUMS" ] || grep -Eqv '^[0-9a-f]{64} [ *].' "$scratch/SHA256SUMS"; then
    fail "$shown/SHA256SUMS is not a list of sums"
fi

sources=$(recipes/sources.sh | sha256)
[ "$(listed_sum SOURCES)" = "$sources" ] || no_release "release $version was built from other sources"
expected=$(listed_sum "$name.tar.gz")
[ -n "$expected" ] || no_release "release $version has none for $target"

fetch "$name.tar.gz"
[[ $answer = 200* ]] || fail "$shown/$name.tar.gz answers ${answer%% *}, though the release lists it. $advice"
actual=$(sha256 < "$scratch/$name.tar.gz")
[ "$actual" = "$expected" ] || fail "$shown/$name.tar.gz has the sum $actual, but SHA256SUMS says $expected"

tar -xzOf - "$name/$program" < "$scratch/$name.tar.gz" > "$scratch/$program" ||
    fail "$shown/$name.tar.gz holds no $program"
chmod +x "$scratch/$program"
# It needs glibc, and one that is not too old.
said=$("$scratch/$program" --version) || no_release "the binary of release $version does not run here"
[ "$said" = "ocr $version" ] || fail "the binary of release $version calls itself $said"
mv -f "$scratch/$program" "$bin/$program"
echo "Downloaded ocr $version from $shown, and checked its sum." >&2
