"""Packs a built ocr as a wheel and as npm packages. Needs npm, and requirements.txt installed."""

import argparse
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from for_npm import make_launcher, make_platform_package
from for_pypi import make_wheel
from platforms import UnfitBinary, inspect


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path, help="an ocr that was built from this checkout")
    parser.add_argument("folder", type=Path, help="where the packages go")
    parser.add_argument("--repository", metavar="URL", help="the web address of ocr's repository")
    arguments = parser.parse_args()
    folder, repository = arguments.folder, arguments.repository
    try:
        binary = inspect(arguments.binary)
        folder.mkdir(parents=True, exist_ok=True)
        # Nearly all the time goes into compressing the binary twice.
        with ThreadPoolExecutor() as pool:
            wheel = pool.submit(make_wheel, binary, folder, repository)
            make_platform_package(binary, folder, repository)
            make_launcher(folder, repository)
            wheel.result()
    except (UnfitBinary, OSError, subprocess.CalledProcessError) as error:
        parser.exit(2, f"error: cannot pack {arguments.binary}: {error}\n")


if __name__ == "__main__":
    main()
