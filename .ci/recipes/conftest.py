import json
import os
import shutil
import threading
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from projects import ROOT, Repo, run

LAUNCHER = """use std::os::unix::process::CommandExt;
fn main() {
    assert!(cfg!(feature = "starlark"));
    panic!("{}", std::process::Command::new(env!("OCR")).args(std::env::args().skip(1)).exec());
}
"""
PACKAGE = """[package]
name = "ocr-cli"
edition = "2024"
[[bin]]
name = "ocr"
path = "main.rs"
[features]
starlark = []
"""


@pytest.fixture(scope="session", autouse=True)
def environment(tmp_path_factory: pytest.TempPathFactory) -> None:
    """Keeps out the tokens and settings of whoever runs the tests."""
    kept = {"PATH", "HOME", "OCR", "CARGO_HOME", "RUSTUP_HOME", "PYTEST_CURRENT_TEST"}
    for name in set(os.environ) - kept:
        del os.environ[name]
    home = tmp_path_factory.mktemp("home")
    (home / "git").write_text("[user]\nname = Test\nemail = test@example.test\n")
    os.environ.update(
        GIT_CONFIG_GLOBAL=str(home / "git"),
        GIT_CONFIG_NOSYSTEM="1",
        GIT_TERMINAL_PROMPT="0",
        OCR_CACHE_DIR=str(home / "ocr"),
        PRE_COMMIT_HOME=str(home / "pre-commit"),
    )


@pytest.fixture(scope="session")
def source(tmp_path_factory: pytest.TempPathFactory, environment: None) -> Repo:
    """The recipes, beside a workspace that builds in a second and then starts $OCR."""
    repo = Repo(tmp_path_factory.mktemp("source") / "ocr source")
    shutil.copytree(ROOT / "recipes", repo.path / "recipes")
    for name in ["action.yml", ".pre-commit-hooks.yaml"]:
        shutil.copy(ROOT / name, repo.path)
    workspace = '[workspace]\nresolver = "3"\nmembers = ["ocr-cli"]\n'
    repo.stage(
        {"Cargo.toml": workspace, "ocr-cli/Cargo.toml": PACKAGE, "ocr-cli/main.rs": LAUNCHER}
    )
    assert run(repo.path, "cargo", "generate-lockfile", "--offline").returncode == 0
    repo.commit({})
    return repo


class Handler(BaseHTTPRequestHandler):
    def answer(self) -> None:
        body = self.rfile.read(int(self.headers.get("content-length", 0))).decode()
        path = self.path.split("?")[0]
        self.server.requests.append((self.command, path, self.headers, body))
        known = [it for end, it in self.server.answers.items() if path.endswith(end)]
        other = (200, []) if self.command == "GET" else (self.server.write_status, {})
        status, value = known[0] if known and self.is_read(path) else other
        if self.server.tokens is not None and not self.server.tokens & set(self.headers.items()):
            status, value = 401, {"message": "401 Unauthorized"}
        reply = json.dumps(value).encode()
        self.send_response(status)
        self.send_header("content-length", str(len(reply)))
        self.end_headers()
        self.wfile.write(reply)

    def is_read(self, path: str) -> bool:
        return self.command == "GET" or path.endswith("/graphql")

    do_GET = do_POST = answer


@pytest.fixture
def host() -> Iterator[HTTPServer]:
    """A code host on loopback that records requests, and reads from `answers` by a path's end."""
    server = HTTPServer(("127.0.0.1", 0), Handler)
    server.requests, server.answers, server.write_status = [], {}, 201
    server.tokens = None  # Or the only headers that it accepts, as a set of pairs.
    server.url = f"http://127.0.0.1:{server.server_port}"
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()
