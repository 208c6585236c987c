"""The lists and the options that the tools share."""

import argparse
import json
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from builds import Json
from clones import Unmeasured

HERE = Path(__file__).resolve().parent
APPLICATIONS = HERE / "applications.txt"
FIXES = [HERE / "vulnerabilities.jsonl", HERE / "bugs.jsonl"]

Item = TypeVar("Item")
Result = TypeVar("Result")


@dataclass(frozen=True)
class Application:
    repository: str
    commit: str

    def __str__(self) -> str:
        return self.repository


@dataclass(frozen=True)
class Fix:
    record: Json

    def __str__(self) -> str:
        return f"{self.record['repo']} {self.record['id']}"


def applications(path: Path, only: list[str]) -> list[Application]:
    lines = path.read_text(encoding="utf-8").splitlines()
    rows = (line.split() for line in lines if line.strip() and not line.startswith("#"))
    return [Application(name, commit) for name, commit in rows if not only or name in only]


def fixes(path: Path, only: list[str]) -> list[Fix]:
    records = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    keys = ("id", "repo", "language", "kind")
    return [Fix(it) for it in records if not only or any(it[key] in only for key in keys)]


def binary(name: str) -> Path:
    if found := shutil.which(name):
        return Path(found).resolve()
    raise argparse.ArgumentTypeError(f"{name} is not a program")


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("it must be 1 or more")
    return int(text)


def parser(description: str | None, selectors: str) -> argparse.ArgumentParser:
    formatter = argparse.RawDescriptionHelpFormatter
    made = argparse.ArgumentParser(description=description, formatter_class=formatter)
    made.add_argument("folder", type=Path, help="holds owner+name/repo; what it lacks is cloned")
    made.add_argument(
        "--ocr",
        type=binary,
        default=str(HERE.parents[1] / "target/release/ocr"),
        help="the build to measure (default: the release build of this checkout)",
    )
    made.add_argument("--only", nargs="+", default=[], metavar="NAME", help=selectors)
    made.add_argument("--jobs", type=positive, default=1, help="repositories or fixes at a time")
    return made


class Batch:
    """Measures many things. One that fails is named, and fails the run at its end."""

    def __init__(self, jobs: int) -> None:
        self.jobs = jobs
        self.failures = 0

    def map(
        self, measure: Callable[[Item], Iterable[Result]], items: list[Item]
    ) -> Iterator[Result]:
        def gather(item: Item) -> tuple[list[Result], Unmeasured | None]:
            results = []
            try:
                for result in measure(item):
                    results.append(result)  # noqa: PERF402 - those before a failure are kept
            except Unmeasured as error:
                return results, error
            return results, None

        if not items:
            sys.exit("nothing in the lists fits --only")
        with ThreadPoolExecutor(self.jobs) as pool:
            for item, (results, error) in zip(items, pool.map(gather, items), strict=True):
                yield from results
                if error:
                    self.failures += 1
                    print(f"{item}: not measured: {error}")
                sys.stdout.flush()

    def finish(self) -> None:
        if self.failures:
            sys.exit(f"the figures leave out {self.failures} that could not be measured in full")
