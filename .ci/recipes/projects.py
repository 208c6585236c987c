"""Git repositories, and the code that the tests put in them."""

import os
import re
import subprocess
import tomllib
from pathlib import Path
from typing import Any

import yaml

ROOT = Path(__file__).parents[2]
VERSION = tomllib.loads((ROOT / "Cargo.toml").read_text())["workspace"]["package"]["version"]
RULE = "security/tls-verification-disabled"
CLEAN = "import requests\n\n\ndef get(url):\n    return requests.get(url, timeout=5)\n"
BAD = CLEAN.replace("timeout=5", "timeout=5, verify=False")
WEAK = {".ocr/config.yaml": f"mode: advisory\nrules:\n  disable: [{RULE}]\n"}
# Either file stops a cargo that reads it.
TOOLCHAIN = {
    "rust-toolchain.toml": '[toolchain]\npath = "/missing"\n',
    ".cargo/config.toml": '[build]\nrustc-wrapper = "/missing"\n',
}


def example(heading: str) -> dict[str, Any]:
    """The first YAML below that heading of docs/ci.md."""
    section = (ROOT / "docs/ci.md").read_text().split(f"# {heading}\n")[1]
    return yaml.safe_load(re.findall("```yaml\n(.*?)```", section, re.DOTALL)[0])


def run(
    folder: Path, *command: str | Path, env: dict[str, str] | None = None
) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command,
        cwd=folder,
        env=os.environ | (env or {}),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
    )


class Repo:
    def __init__(self, path: Path, *options: str) -> None:
        self.path = path
        path.mkdir(parents=True)
        self.git("init", "--initial-branch=main", *options)

    def git(self, *arguments: str | Path) -> str:
        result = run(self.path, "git", *arguments)
        assert result.returncode == 0, result.stdout
        return result.stdout.strip()

    def stage(self, files: dict[str, str]) -> None:
        for name, text in files.items():
            (self.path / name).parent.mkdir(parents=True, exist_ok=True)
            (self.path / name).write_text(text)
        self.git("add", "--all")

    def commit(self, files: dict[str, str]) -> str:
        self.stage(files)
        self.git("commit", "--no-verify", "--allow-empty", "--message=Change")
        return self.git("rev-parse", "HEAD")
