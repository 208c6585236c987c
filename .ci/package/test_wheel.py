import re
import signal
import sys
import zipfile
from pathlib import Path

import pytest
from user import User, unix_only, write_script
from uv import find_uv_bin


@pytest.fixture(scope="module")
def wheel(packages: Path) -> Path:
    [wheel] = packages.glob("*.whl")
    return wheel


def pipx_install(user: User, wheel: Path) -> None:
    user.env |= {f"PIPX_{it}": str(user.home / it) for it in ["HOME", "BIN_DIR", "MAN_DIR"]}
    user.add_to_path(user.home / "BIN_DIR")
    user.do(sys.executable, "-m", "pipx", "install", "--backend", "pip", wheel)


@pytest.fixture(scope="module")
def installed(tmp_path_factory: pytest.TempPathFactory, wheel: Path) -> User:
    user = User(tmp_path_factory.mktemp("pipx"))
    pipx_install(user, wheel)
    return user


@pytest.mark.parametrize("command", ["ocr", "ocr-reviewer"])
def test_pipx_installs_a_command_that_reviews(installed: User, command: str) -> None:
    installed.check_reviews(command)
    installed.check_streams(command)
    assert installed.run(command, "review", "--base", "no such branch").returncode == 2


def test_uvx_reviews(user: User, wheel: Path) -> None:
    user.env |= {f"UV_{it}": str(user.home / it) for it in ["CACHE_DIR", "TOOL_DIR"]}
    options = ["--offline", "--python", sys.executable, "--find-links", str(wheel.parent)]
    user.check_reviews(find_uv_bin(), "tool", "run", "--no-index", *options, "ocr-reviewer")


@unix_only
def test_another_tools_ocr_is_left_alone(user: User, wheel: Path) -> None:
    write_script(user.home / "BIN_DIR/ocr", "echo other")
    pipx_install(user, wheel)
    assert user.do("ocr") == "other\n"
    user.check_reviews("ocr-reviewer")


@unix_only
def test_a_signal_reaches_the_binary(installed: User) -> None:
    with installed.start("ocr", "review", "--diff", "-") as review:
        assert review.stdin
        review.stdin.write(b"\n" * 2**20)  # More than a pipe holds, so ocr is reading by now.
        review.terminate()
        assert review.wait(60) == -signal.SIGTERM


def test_pypi_would_take_it_with_its_licences(user: User, wheel: Path) -> None:
    assert "PASSED" in user.do(sys.executable, "-m", "twine", "check", "--strict", wheel)
    with zipfile.ZipFile(wheel) as archive:
        licences = {Path(it).name for it in archive.namelist() if "/licenses/" in it}
    assert licences == {"LICENSE-APACHE", "LICENSE-MIT"}


@pytest.mark.skipif(sys.platform != "linux", reason="auditwheel knows only Linux")
def test_auditwheel_agrees_with_the_tag(user: User, wheel: Path) -> None:
    shown = user.do(sys.executable, "-m", "auditwheel", "show", wheel)
    [allowed] = re.findall(r'platform\s+tag:\s+"manylinux_2_(\d+)_', shown)
    [claimed] = re.findall(r"manylinux_2_(\d+)_", wheel.name)
    assert int(claimed) >= int(allowed), shown
