import json
import os
import signal
import tarfile
import threading
from collections.abc import Iterator
from pathlib import Path

import programs
import project
import pytest
from for_npm import make_platform_package
from platforms import inspect
from registry import Registry, read_manifest
from user import IS_WINDOWS, User, unix_only, write_script


@pytest.fixture(scope="module")
def registry(tmp_path_factory: pytest.TempPathFactory, packages: Path) -> Iterator[Registry]:
    """It has the real packages, and for the other systems ones that hold only a header."""
    others = tmp_path_factory.mktemp("others")
    for content in [programs.elf(), programs.elf(62), programs.mach_o(), programs.pe()]:
        (others / "ocr").write_bytes(content)
        make_platform_package(inspect(others / "ocr"), others, None)
    with Registry() as server:
        for tarball in [*others.glob("*.tgz"), *packages.glob("*.tgz")]:
            server.add(tarball)
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def use_registry(user: User, registry: Registry) -> User:
    settings = {
        "registry": registry.url,
        "noproxy": "127.0.0.1",
        "userconfig": str(user.home / "npmrc"),
        "cache": str(user.home / "npm-cache"),
        "prefix": str(user.home / "global"),
        "audit": "false",
        "update_notifier": "false",
        "ignore_scripts": "true",
    }
    user.env |= {f"npm_config_{name}": value for name, value in settings.items()}
    (user.home / "global/lib").mkdir(parents=True)
    user.add_to_path(user.home / ("global" if IS_WINDOWS else "global/bin"))
    return user


@pytest.fixture
def user(user: User, registry: Registry) -> User:
    return use_registry(user, registry)


@pytest.fixture(scope="module")
def installed(tmp_path_factory: pytest.TempPathFactory, registry: Registry) -> User:
    user = use_registry(User(tmp_path_factory.mktemp("npm")), registry)
    user.do("npm", "install", "--global", "ocr-reviewer")
    return user


@pytest.mark.parametrize("command", ["ocr", "ocr-reviewer"])
def test_npm_installs_a_command_that_reviews(installed: User, command: str) -> None:
    installed.check_reviews(command)
    installed.check_streams(command)
    assert installed.run(command, "review", "--base", "no such branch").returncode == 2


def test_only_this_systems_binary_is_installed(installed: User) -> None:
    platform = installed.do("node", "--print", "process.platform + '-' + process.arch").strip()
    found = (installed.home / "global").rglob("@ocr-reviewer/*")
    assert [it.name for it in found] == [platform]


def test_npx_reviews(user: User) -> None:
    user.check_reviews("npx", "--yes", "ocr-reviewer")
    user.check_streams("npx", "--yes", "ocr-reviewer")


@unix_only
def test_another_tools_ocr_is_left_alone(user: User) -> None:
    other = user.home / "other"
    write_script(other / "ocr.sh", "echo other")
    manifest = {"name": "other", "version": "1.0.0", "bin": {"ocr": "ocr.sh"}}
    (other / "package.json").write_text(json.dumps(manifest))
    user.do("npm", "install", "--global", other)
    assert "EEXIST" in user.run("npm", "install", "--global", "ocr-reviewer").stderr
    assert user.do("ocr") == "other\n"
    user.check_reviews("npx", "--yes", "ocr-reviewer")


def test_each_package_has_its_licences_and_no_script(packages: Path) -> None:
    tarballs = list(packages.glob("*.tgz"))
    assert len(tarballs) == 2
    for tarball in tarballs:
        with tarfile.open(tarball) as archive:
            names = {Path(it).name for it in archive.getnames()}
        assert {"LICENSE-APACHE", "LICENSE-MIT", "README.md"} < names
        manifest = read_manifest(tarball)
        assert manifest["version"] == project.VERSION and "scripts" not in manifest


@pytest.fixture
def launcher(user: User) -> Path:
    """Installed in a project, without the binary."""
    user.do("npm", "install", "--prefix", user.home / "app", "--omit=optional", "ocr-reviewer")
    return user.home / "app/node_modules/ocr-reviewer/launcher.js"


def add_binary(user: User, launcher: Path, script: str, version: str = project.VERSION) -> Path:
    platform = user.do("node", "--print", "process.platform + '-' + process.arch").strip()
    folder = launcher.parents[1] / "@ocr-reviewer" / platform
    write_script(folder / "ocr", script)
    (folder / "package.json").write_text(json.dumps({"version": version}))
    return folder / "ocr"


def failure(user: User, launcher: Path, pretence: str = "") -> str:
    (user.home / "pretence.cjs").write_text(pretence)
    done = user.run("node", "--require", user.home / "pretence.cjs", launcher, "--version")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1), done.stderr
    return done.stderr


def test_the_launcher_says_why_it_has_no_binary(user: User, launcher: Path) -> None:
    assert "--omit=optional" in failure(user, launcher)
    riscv = "Object.defineProperty(process, 'arch', { value: 'riscv64' });"
    assert "-riscv64, only for linux-x64, " in failure(user, launcher, riscv)
    musl = """Object.defineProperty(process, 'platform', { value: 'linux' });
        Object.defineProperty(process, 'report', { value: { getReport: () => ({ header: {} }) } });"""
    assert "needs glibc" in failure(user, launcher, musl)
    add_binary(user, launcher, "", version="0.0.1")
    assert "is 0.0.1, but" in failure(user, launcher)


@unix_only
def test_arguments_streams_and_the_end_pass_through(user: User, launcher: Path) -> None:
    add_binary(user, launcher, 'read -r line; printf "<%s>" "$line" "$@"; echo log >&2; exit 3')
    done = user.run(launcher, "", "a b", "$HOME*", "--version", stdin="审查\n".encode())
    assert (done.stdout, done.stderr) == ("<审查><><a b><$HOME*><--version>", "log\n")
    assert done.returncode == 3

    add_binary(user, launcher, "kill -KILL $$")
    assert user.run(launcher).returncode == -signal.SIGKILL
    add_binary(user, launcher, "").chmod(0o644)
    assert "EACCES" in failure(user, launcher)


@unix_only
@pytest.mark.parametrize("name", ["INT", "TERM", "HUP"])
def test_a_signal_reaches_the_binary(user: User, launcher: Path, name: str) -> None:
    number = signal.Signals[f"SIG{name}"]
    # The first script stops in its own time, as `ocr serve` does.
    for trap, code in [(f"trap 'exit 7' {name}", 7), (":", -number)]:
        add_binary(user, launcher, f"{trap}; echo $$; read -r line")
        with user.start(launcher) as process:
            assert process.stdout
            binary = int(process.stdout.readline())
            process.send_signal(number)
            assert process.wait(60) == code
            with pytest.raises(ProcessLookupError):
                os.kill(binary, 0)
