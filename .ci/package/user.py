"""Someone who has git, Node.js and Python but no Rust, and a repository with a bad change."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import project
import pytest

IS_WINDOWS = sys.platform == "win32"
unix_only = pytest.mark.skipif(IS_WINDOWS, reason="needs a shell script, a link or a signal")

CLEAN = "import requests\n\n\ndef get(url):\n    return requests.get(url, timeout=5)\n"
Word = str | Path


def _path_without_rust(links: Path) -> str:
    if IS_WINDOWS:
        folders = [it for it in os.get_exec_path() if not shutil.which("cargo", path=it)]
        return os.pathsep.join(folders)
    # Rust may share a folder with git.
    links.mkdir()
    for name in ["git", "node", "npm", "npx", "sh", "uname"]:
        (links / name).symlink_to(shutil.which(name) or name)
    return str(links)


class User:
    def __init__(self, home: Path) -> None:
        assert project.ROOT not in home.parents
        self.home, self.shop = home, home / "my shop"
        foreign = ("CARGO", "GIT_", "OCR", "RUST", "NPM_CONFIG", "PYTHONPATH")
        self.env = {k: v for k, v in os.environ.items() if not k.upper().startswith(foreign)}
        self.env |= {"PATH": _path_without_rust(home / "path"), "OCR_CACHE_DIR": str(home / "ocr")}
        assert not self.find("cargo") and not self.find("rustc")

        self.shop.mkdir()
        (self.shop / "shop.py").write_text(CLEAN)
        self.do("git", "init")
        self.do("git", "add", ".")
        self.do("git", "-c", "user.name=A", "-c", "user.email=a@example.test", "commit", "-m", "A")
        (self.shop / "shop.py").write_text(CLEAN.replace("=5", "=5, verify=False"))

    def find(self, program: Word) -> str | None:
        return shutil.which(str(program), path=self.env["PATH"])

    def add_to_path(self, folder: Path) -> None:
        self.env["PATH"] = f"{folder}{os.pathsep}{self.env['PATH']}"

    def start(self, program: Word, *arguments: Word) -> subprocess.Popen[bytes]:
        found, pipe = self.find(program), subprocess.PIPE
        assert found, f"{program} is not installed"
        return subprocess.Popen(
            [found, *arguments], cwd=self.shop, env=self.env, stdin=pipe, stdout=pipe, stderr=pipe
        )

    def run(self, *command: Word, stdin: bytes = b"") -> subprocess.CompletedProcess[str]:
        process = self.start(*command)
        out, err = process.communicate(stdin, timeout=300)
        return subprocess.CompletedProcess(command, process.returncode, out.decode(), err.decode())

    def do(self, *command: Word) -> str:
        done = self.run(*command)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def check_reviews(self, *ocr: Word) -> None:
        done = self.run(*ocr, "review", "--format", "json")
        assert done.returncode == 1 and done.stdout, done.stderr
        report = json.loads(done.stdout)
        found = [(it["rule_id"], it["path"], it["line"]) for it in report["findings"]]
        assert found == [("security/tls-verification-disabled", "shop.py", 5)]
        assert report["manifest"]["tool_version"] == project.VERSION

    def check_streams(self, *ocr: Word) -> None:
        """A server must answer while its input is still open."""
        request = {"jsonrpc": "2.0", "id": 1, "method": "initialize"}
        body = json.dumps(request | {"params": {"capabilities": {}}}).encode()
        with self.start(*ocr, "lsp") as server:
            assert server.stdin and server.stdout
            server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
            server.stdin.flush()
            length = int(server.stdout.readline().removeprefix(b"Content-Length: "))
            assert server.stdout.readline() == b"\r\n"
            assert "capabilities" in json.loads(server.stdout.read(length))["result"]
            server.communicate(timeout=60)


def write_script(path: Path, body: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)
