#!/usr/bin/env bash
# Usage: install.sh FOLDER [REPOSITORY]. Puts the ocr that this script came with at FOLDER/bin/ocr:
# the release's binary if there is one, and else a build. REPOSITORY is where ocr was cloned from.
# OCR_RELEASES names another address for the releases, or is `none` to build in any case.
set -euo pipefail
recipes=$(dirname "$0")

repository=${2:-}
repository=${repository%/}
repository=${repository%.git}
case $repository in
    https://* | http://*) releases=$repository/releases/download ;;
    git@github.com:*) releases=https://github.com/${repository#*:}/releases/download ;;
    ssh://git@github.com/*) releases=https://${repository#*@}/releases/download ;;
    *) releases=none ;; # A folder, or an SSH host whose web address is unknown.
esac
releases=${OCR_RELEASES:-$releases}

if [ "$releases" != none ]; then
    status=0
    "$recipes/download.sh" "$1" "$releases" || status=$?
    [ "$status" = 3 ] || exit "$status"
fi
echo "Building ocr from its source, which takes minutes." >&2
exec "$recipes/build.sh" "$1"
