"""Makes the npm packages: one with each platform's binary, and the launcher that users install."""

import json
import shutil
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path

import project
from platforms import PLATFORMS, Binary, Platform


def package_name(platform: Platform) -> str:
    return f"@{project.NAME}/{platform.os}-{platform.cpu}"


def make_launcher(folder: Path, repository: str | None) -> None:
    manifest = {
        "name": project.NAME,
        "description": project.SUMMARY,
        "keywords": project.KEYWORDS,
        "type": "module",
        "bin": {"ocr": "launcher.js", project.NAME: "launcher.js"},
        "engines": {"node": ">=18"},
        # npm installs only the one whose `os` and `cpu` fit.
        "optionalDependencies": {package_name(it): project.VERSION for it in PLATFORMS},
    }
    _pack(manifest, project.HERE / "npm/launcher.js", "launcher.js", folder, repository)


def make_platform_package(binary: Binary, folder: Path, repository: str | None) -> None:
    platform = binary.platform
    manifest = {
        "name": package_name(platform),
        "description": f"The binary of {project.NAME} for {platform.os} on {platform.cpu}",
        "os": [platform.os],
        "cpu": [platform.cpu],
        **({"libc": ["glibc"]} if platform.os == "linux" else {}),
        "preferUnplugged": True,  # Yarn cannot start a program that stays in its zip.
    }
    _pack(manifest, binary.path, "ocr" + platform.suffix, folder, repository)


def _pack(
    manifest: Mapping[str, object], program: Path, name: str, folder: Path, repository: str | None
) -> None:
    common = {
        "version": project.VERSION,
        "license": project.LICENSE,
        "publishConfig": {"access": "public"},
        # npm refuses a workflow's provenance unless the package names the workflow's repository.
        **({"repository": {"type": "git", "url": f"git+{repository}.git"}} if repository else {}),
    }
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        (root / "package.json").write_text(json.dumps({**manifest, **common}, indent=2) + "\n")
        shutil.copyfile(program, root / name)
        (root / name).chmod(0o755)
        shutil.copy(project.README, root / "README.md")
        for path in project.LICENSE_FILES:
            shutil.copy(path, root)
        npm = shutil.which("npm") or "npm"  # It is npm.cmd on Windows.
        pack = [npm, "pack", "--loglevel=error", "--pack-destination", str(folder.resolve())]
        subprocess.run(pack, cwd=root, check=True, stdout=subprocess.DEVNULL)
