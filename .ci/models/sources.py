"""Downloads packages and keeps their source files. Nothing in a package is built or run."""

import os
import re
import subprocess
import sys
import tarfile
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

STORE = Path(__file__).resolve().parents[2] / "target/tools/models"
ENDINGS = {
    "go": (".go", "go.mod"),
    "java": (".java",),
    "javascript": (".js", ".cjs", ".mjs", ".ts", ".cts", ".mts", "package.json"),
    "python": (".py", ".pyi"),
    "rust": (".rs", "Cargo.toml"),
}
# A name that only a test or a bundled dependency spells is not the library's.
FOREIGN = {"benches", "examples", "node_modules", "testdata", "tests", "_vendor"}
# The folder of each conda package that holds a standard library.
STANDARD = {"go": "go/src", "rust-src": "lib/rustlib/src/rust/library"}

Files = Iterator[tuple[str, bytes]]


class Pin(NamedTuple):
    language: str
    name: str
    version: str

    def __str__(self) -> str:
        return f"{self.name}@{self.version}"

    @property
    def folder(self) -> Path:
        return STORE / self.language / str(self).replace("/", "+")


def download(command: list[str], folder: Path, **variables: str) -> None:
    """Runs a package client, and again if it fails or stalls."""
    for pause in (0, 5, 30):
        time.sleep(pause)
        try:
            subprocess.run(
                command,
                cwd=folder,
                env=os.environ | variables,
                stdout=subprocess.DEVNULL,
                timeout=300,
                check=True,
            )
            return
        except subprocess.SubprocessError as error:
            print(error, file=sys.stderr)
    sys.exit(f"{command[0]} could not download what the lists name.")


def is_source(pin: Pin, path: str) -> bool:
    parts = PurePosixPath(path).parts
    is_inside = not path.startswith("/") and ".." not in parts
    is_test = path.endswith("_test.go") or not FOREIGN.isdisjoint(parts)
    return path.endswith(ENDINGS[pin.language]) and is_inside and not is_test


def keep(pin: Pin, files: Files) -> None:
    """The folder appears whole or not at all, so a run that is cut short leaves no half."""
    with tempfile.TemporaryDirectory(dir=STORE) as scratch:
        whole = Path(scratch, "whole")
        for path, content in files:
            (whole / path).parent.mkdir(parents=True, exist_ok=True)
            (whole / path).write_bytes(content)
        if not whole.exists():
            sys.exit(f"{pin} holds no source.")
        pin.folder.parent.mkdir(exist_ok=True)
        whole.rename(pin.folder)


def in_zip(pin: Pin, archive: Path, inside: str = "") -> Files:
    """The sources whose paths start with the pattern `inside`, without that start."""
    with zipfile.ZipFile(archive) as members:
        for path in members.namelist():
            if (start := re.match(inside, path)) and is_source(pin, path[start.end() :]):
                yield path[start.end() :], members.read(path)


def in_tar(pin: Pin, archive: Path) -> Files:
    with tarfile.open(archive) as members:
        for member in members:
            path = f"{pin}/{member.name.partition('/')[2]}"
            if member.isfile() and is_source(pin, path) and (file := members.extractfile(member)):
                yield path, file.read()


def from_pypi(pins: list[Pin], scratch: Path) -> None:
    # One platform gives every machine the same files, and most database drivers have wheels for it.
    platform = ["--platform", "win_amd64", "--python-version", "3.13"]
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--only-binary=:all:"]
    download([*pip, *platform, *(f"{it.name}=={it.version}" for it in pins)], scratch)
    wheels = {it.name.split("-")[0].lower().replace(".", "_"): it for it in scratch.glob("*.whl")}
    for pin in pins:
        inside = "mypy/typeshed/stdlib/" if pin.name == "mypy" else r"([^/]+\.data/\w+lib/)?"
        files = in_zip(pin, wheels[pin.name.replace("-", "_")], inside)
        keep(pin, ((path.replace("-stubs/", "/", 1), content) for path, content in files))


def from_npm(pins: list[Pin], scratch: Path) -> None:
    download(["npm", "pack", "--ignore-scripts", "--loglevel", "error", *map(str, pins)], scratch)
    for pin in pins:
        name = pin.name.lstrip("@").replace("/", "-")
        keep(pin, in_tar(pin, scratch / f"{name}-{pin.version}.tgz"))


def from_crates(pins: list[Pin], scratch: Path) -> None:
    cache = Path(os.environ.get("CARGO_HOME", Path.home() / ".cargo"), "registry/cache")
    for pin in pins:
        # Unlike `cargo fetch`, this leaves the crate's dependencies alone.
        download(["cargo", "info", "--quiet", "--registry", "crates-io", str(pin)], scratch)
        keep(pin, in_tar(pin, next(cache.glob(f"*/{pin.name}-{pin.version}.crate"))))


def from_conda(pins: list[Pin], scratch: Path) -> None:
    create = ["micromamba", "create", "--yes", "--quiet", "--download-only", "--no-deps"]
    where = ["--prefix", str(scratch / "unused"), "--channel", "conda-forge"]
    names = [f"{it.name}=={it.version}" for it in pins]
    download([*create, *where, *names], scratch, CONDA_PKGS_DIRS=str(scratch / "packages"))
    for pin in pins:
        package = next(scratch.glob(f"packages/**/{pin.name}-{pin.version}-*/info")).parent
        if pin.name == "openjdk":
            public = r"[\w.]+/(?=javax?/|org/(w3c|xml)/|com/sun/net/httpserver/)"
            keep(pin, in_zip(pin, package / "lib/jvm/lib/src.zip", public))
            continue
        root = package / STANDARD[pin.name]
        paths = (str(it.relative_to(root)) for it in root.rglob("*") if it.is_file())
        own = (it for it in paths if not it.startswith(("cmd/", "vendor/")) and is_source(pin, it))
        keep(pin, ((it, (root / it).read_bytes()) for it in own))


def registry(pin: Pin) -> Callable[[list[Pin], Path], None]:
    others = {"javascript": from_npm, "python": from_pypi, "rust": from_crates}
    return from_conda if pin.name in STANDARD else others.get(pin.language, from_conda)


def missing(pins: Iterable[Pin]) -> list[list[Pin]]:
    """What is not stored yet, in batches that one client can fetch in one call."""
    batches: dict[object, list[Pin]] = {}
    for pin in sorted(set(pins)):
        if not pin.folder.exists():
            batches.setdefault(registry(pin), []).append(pin)
    return list(batches.values())


def fetch(batch: list[Pin]) -> None:
    STORE.mkdir(parents=True, exist_ok=True)
    # Outside the repository, its manifests and settings do not reach the clients.
    with tempfile.TemporaryDirectory() as scratch:
        registry(batch[0])(batch, Path(scratch))
