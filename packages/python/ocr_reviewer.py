"""The command `ocr`, which starts the binary that the same wheel installed as `ocr-reviewer`."""

import os
import sys


def main() -> int:
    # Beside this script and never from the PATH. pipx and uv link to the script from elsewhere.
    folder = os.path.dirname(os.path.realpath(sys.argv[0]))
    binary = os.path.join(folder, "ocr-reviewer")
    try:
        if sys.platform != "win32":
            os.execv(binary, ["ocr", *sys.argv[1:]])
        return _wait_for(binary + ".exe")
    except OSError as error:
        print(f"error: cannot start {binary}: {error.strerror}", file=sys.stderr)
        return 2


def _wait_for(binary: str) -> int:
    """On Windows, `execv` returns to the shell at once and loses the exit code."""
    import signal
    import subprocess

    # The console sends Ctrl-C to the binary too, which decides when to end.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call([binary, *sys.argv[1:]])
