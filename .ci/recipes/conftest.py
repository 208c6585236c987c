import os
import shutil
import threading
from collections.abc import Iterator

import pytest
from host import Host
from projects import ROOT, VERSION, Repo, run

LAUNCHER = """use std::os::unix::process::CommandExt;
fn main() {
    assert!(cfg!(feature = "starlark"));
    panic!("{}", std::process::Command::new(env!("OCR")).args(std::env::args().skip(1)).exec());
}
"""
WORKSPACE = f"""[workspace]
resolver = "3"
members = ["ocr-cli"]
[workspace.package]
version = "{VERSION}"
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
    repo.stage(
        {"Cargo.toml": WORKSPACE, "ocr-cli/Cargo.toml": PACKAGE, "ocr-cli/main.rs": LAUNCHER}
    )
    assert run(repo.path, "cargo", "generate-lockfile", "--offline").returncode == 0
    repo.commit({})
    return repo


@pytest.fixture
def host() -> Iterator[Host]:
    with Host() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()
