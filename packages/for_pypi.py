"""Makes the wheel of one binary."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import project
from packaging.version import Version
from platforms import Binary

MODULE = project.NAME.replace("-", "_")


def make_wheel(binary: Binary, folder: Path, repository: str | None) -> None:
    version = Version(project.VERSION)  # 1.0.0-rc.1 is 1.0.0rc1 here.
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        # The binary has the name that no other tool claims, and `ocr` only starts it.
        scripts = root / f"{MODULE}-{version}.data/scripts"
        scripts.mkdir(parents=True)
        program = scripts / (project.NAME + binary.platform.suffix)
        shutil.copyfile(binary.path, program)
        program.chmod(0o755)
        shutil.copy(project.HERE / f"python/{MODULE}.py", root)

        info = root / f"{MODULE}-{version}.dist-info"
        (info / "licenses").mkdir(parents=True)
        for path in project.LICENSE_FILES:
            shutil.copy(path, info / "licenses")
        files = {
            "METADATA": _metadata(version, repository),
            "WHEEL": "Wheel-Version: 1.0\nGenerator: ocr\nRoot-Is-Purelib: false\n"
            f"Tag: py3-none-{binary.wheel_tag}\n",
            "entry_points.txt": f"[console_scripts]\nocr = {MODULE}:main\n",
        }
        for name, text in files.items():
            (info / name).write_bytes(text.encode())
        pack = [sys.executable, "-m", "wheel", "pack", "--dest-dir", str(folder), scratch]
        subprocess.run(pack, check=True, stdout=subprocess.DEVNULL)


def _metadata(version: Version, repository: str | None) -> str:
    fields = [
        "Metadata-Version: 2.4",
        f"Name: {project.NAME}",
        f"Version: {version}",
        f"Summary: {project.SUMMARY}",
        f"Keywords: {','.join(project.KEYWORDS)}",
        f"License-Expression: {project.LICENSE}",
        *(f"License-File: {it.name}" for it in project.LICENSE_FILES),
        *([f"Project-URL: Repository, {repository}"] if repository else []),
        "Classifier: Environment :: Console",
        "Classifier: Programming Language :: Rust",
        "Classifier: Topic :: Software Development :: Quality Assurance",
        "Requires-Python: >=3.8",
        "Description-Content-Type: text/markdown",
    ]
    return "\n".join([*fields, "", project.README.read_text("utf-8")])
