"""Scratch clones of real repositories. Their code is only ever read."""

import os
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

SOURCES = ("*.py", "*.go", "*.java", "*.js", "*.jsx", "*.ts", "*.tsx", "*.rs")
# The dates are fixed so that a made-up commit has the same id in every run.
ENVIRONMENT = {
    **os.environ,
    "GIT_CONFIG_GLOBAL": os.devnull,
    "GIT_CONFIG_NOSYSTEM": "1",
    **{
        f"GIT_{role}_{key}": value
        for role in ("AUTHOR", "COMMITTER")
        for key, value in [
            ("NAME", "bench"),
            ("EMAIL", "bench@example.invalid"),
            ("DATE", "2020-01-01T00:00:00Z"),
        ]
    },
}


class Unmeasured(Exception):
    """git or ocr failed, so there is no figure for a change."""


class Clone:
    """A clone in which commits are made up, reviewed and checked out."""

    def __init__(self, root: Path) -> None:
        self.root = root

    def git(self, *arguments: str, stdin: str = "", index: str = "index") -> str:
        environment = ENVIRONMENT | {"GIT_INDEX_FILE": str(self.root / ".git" / index)}
        done = subprocess.run(
            ["git", *arguments],
            cwd=self.root,
            input=os.fsencode(stdin),
            env=environment,
            capture_output=True,
            check=False,
        )
        if done.returncode:
            raise Unmeasured(f"git {' '.join(arguments)}: {os.fsdecode(done.stderr).strip()}")
        return os.fsdecode(done.stdout)

    def resolve(self, revision: str) -> str:
        return self.git("rev-parse", "--verify", revision).strip()

    def history(self, newest: str, count: int) -> list[str]:
        """The latest first-parent commits that change source code, newest first."""
        options = ["--first-parent", "--min-parents=1", f"--max-count={count}"]
        return self.git("rev-list", *options, newest, "--", *SOURCES).split()

    def sizes(self, commit: str) -> Mapping[str, int | None]:
        """The size of each file. It is None where the repository lacks the content."""
        rows = (it.split(maxsplit=4) for it in self.git("ls-tree", "-rlz", commit).split("\0"))
        blobs = (row for row in rows if row and row[1] == "blob")
        return {row[4]: int(row[3]) if row[3].isdigit() else None for row in blobs}

    def source_bytes(self, commit: str) -> int:
        endings = tuple(it.removeprefix("*") for it in SOURCES)
        return sum(size or 0 for path, size in self.sizes(commit).items() if path.endswith(endings))

    def tree_without(self, commit: str, paths: list[str]) -> str:
        self.git("read-tree", commit, index="spare")
        listed = "".join(f"{path}\0" for path in paths)
        self.git("update-index", "--force-remove", "-z", "--stdin", stdin=listed, index="spare")
        return self.git("write-tree", "--missing-ok", index="spare").strip()

    def commit(self, like: str, parent: str) -> str:
        """A child of `parent` with the files of `like`."""
        return self.git("commit-tree", f"{like}^{{tree}}", "-p", parent, "-m", "change").strip()

    def commit_files(self, parent: str, files: Mapping[str, str]) -> str:
        """A child of `parent` in which these files have these texts."""
        self.git("read-tree", parent, index="spare")
        for path, text in files.items():
            blob = self.git("hash-object", "-w", "--stdin", stdin=text).strip()
            self.git(
                "update-index", "--index-info", stdin=f"100644 {blob}\t{path}\n", index="spare"
            )
        return self.commit(self.git("write-tree", "--missing-ok", index="spare").strip(), parent)

    def undo(self, commit: str) -> str:
        """A child of `commit` that takes it back."""
        return self.commit(f"{commit}^", commit)

    def check_out(self, commit: str) -> None:
        absent = [path for path, size in self.sizes(commit).items() if size is None]
        if absent:
            print(f"{self.root.name} lacks the content of {', '.join(absent)}", file=sys.stderr)
        self.git("read-tree", "--reset", "-u", self.tree_without(commit, absent))


class Repositories:
    """A folder that holds `owner/name` as `owner+name/repo`. What is there is never changed."""

    def __init__(self, folder: Path, keep: Path | None = None) -> None:
        self.folder = folder.resolve()
        self.keep = keep and keep.resolve()
        self.downloading = threading.Lock()

    @contextmanager
    def clone(self, repository: str, name: str) -> Iterator[Clone]:
        """A clone without working files, and so with an empty cache."""
        source = self.source(repository)
        with tempfile.TemporaryDirectory() as scratch:
            root = (self.keep or Path(scratch)) / name.replace("/", "+")
            arguments = ["clone", "--quiet", "--shared", "--no-checkout", str(source), str(root)]
            Clone(Path(scratch)).git(*arguments)
            yield Clone(root)

    def source(self, repository: str) -> Path:
        path = self.folder / repository.replace("/", "+") / "repo"
        with self.downloading:
            if not path.is_dir():
                url = f"https://github.com/{repository}"
                if subprocess.call(["git", "clone", "--quiet", "--bare", url, str(path)]):
                    raise Unmeasured(f"{url} could not be cloned into {path}")
        return path
