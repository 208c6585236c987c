"""What every package says about ocr."""

import tomllib
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
_WORKSPACE = tomllib.loads((ROOT / "Cargo.toml").read_text("utf-8"))["workspace"]["package"]

NAME = "ocr-reviewer"
SUMMARY = "Reviews a code change and reports what it made worse"
VERSION: str = _WORKSPACE["version"]
LICENSE: str = _WORKSPACE["license"]
KEYWORDS: list[str] = _WORKSPACE["keywords"]
LICENSE_FILES = sorted(ROOT.glob("LICENSE-*"))
README = HERE / "description.md"
