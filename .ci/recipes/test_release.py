import json
import os
import tarfile
from pathlib import Path

import pytest
import yaml
from projects import ROOT, run

JOBS = yaml.safe_load((ROOT / ".github/workflows/release.yml").read_text())["jobs"]


def test_no_binary_ships_from_a_system_that_has_not_passed_the_tests():
    build, draft = JOBS["build"], JOBS["draft"]
    systems = {it["runner"].split("-")[0] for it in build["strategy"]["matrix"]["include"]}
    assert systems == {"ubuntu", "macos", "windows"} and build["runs-on"] == "${{ matrix.runner }}"
    commands = [it.get("run") or it["uses"] for it in build["steps"]]
    [upload] = [at for at, it in enumerate(commands) if "upload-artifact" in it]
    assert any(" test --workspace" in it and "--test" not in it for it in commands[:upload])
    assert any(it.startswith(".ci/package/prebuilt target/dist/ocr") for it in commands[:upload])
    assert draft["needs"] == "build"
    for part in [build, draft, *build["steps"]]:
        assert not {"if", "continue-on-error"} & set(part)


@pytest.mark.parametrize(("version", "tag"), [("1.0.0", "latest"), ("1.0.0-rc.1", "next")])
def test_npm_gets_the_binaries_that_it_lacks_and_then_the_launcher(
    tmp_path: Path, version: str, tag: str
) -> None:
    for name in ["ocr-reviewer", "@ocr-reviewer/linux-x64", "@ocr-reviewer/win32-x64"]:
        (tmp_path / "manifest").write_text(json.dumps({"name": name}))
        file = f"{name.lstrip('@').replace('/', '-')}-{version}.tgz"
        with tarfile.open(tmp_path / file, "w:gz") as tarball:
            tarball.add(tmp_path / "manifest", "package/package.json")
    # It knows only the package for Linux, and prints what it is told to do.
    npm = f'case "$*" in view*linux*) echo {version};; view*) exit 1;; *) echo "$*";; esac'
    (tmp_path / "npm").write_text(f"#!/bin/sh\n{npm}\n")
    (tmp_path / "npm").chmod(0o755)
    env = {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
    assert run(
        tmp_path, ROOT / ".ci/package/publish-npm", version, env=env
    ).stdout.splitlines() == [
        f"publish ./ocr-reviewer-win32-x64-{version}.tgz --tag {tag}",
        f"publish ./ocr-reviewer-{version}.tgz --tag {tag}",
    ]
