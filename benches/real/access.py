#!/usr/bin/env python3
"""Measures the table of routes, and the rules about missing guards, on real applications.

A list has one line for each application: where its routes are declared and handled, and some edits.
Each edit takes one guard from one route, and is reviewed in two ways:

  removed  the guard is deleted from the route
  copied   the route is copied under another name and path, and the copy lacks the guard

An edit counts as reported if one of the rules about guards has a finding.
"""

import json
import subprocess
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import inputs
from builds import Build, Json
from clones import ENVIRONMENT, Clone, Repositories, Unmeasured

RULES = {"security/unguarded-route", "security/missing-owner-check", "security/removed-guard"}
SLACK = 3  # lines between a listed route and the one that is counted


@dataclass(frozen=True)
class Application:
    record: Json

    def __str__(self) -> str:
        return str(self.record["repo"])


def listed_routes(binary: Path, clone: Clone) -> list[Json]:
    command = [str(binary), "routes", "--format", "json"]
    done = subprocess.run(
        command, cwd=clone.root, env=ENVIRONMENT, capture_output=True, check=False
    )
    if done.returncode:
        raise Unmeasured(f"ocr routes: exit {done.returncode}: {done.stderr.decode()[-300:]}")
    return list(json.loads(done.stdout)["routes"])


def unlisted(counted: list[list[str]], listed: list[Json]) -> list[list[str]]:
    """The counted routes that none of the listed stands for. Each of those stands for one."""

    def gap(place: str, spot: Json | None) -> int:
        path, _, line = place.rpartition(":")
        near = spot and spot["path"] == path and abs(spot["line"] - int(line)) <= SLACK
        return abs(spot["line"] - int(line)) if spot and near else 100

    gaps = (
        (gap(declared, route) + gap(handled, route["handler"]), one, other)
        for one, (declared, handled) in enumerate(counted)
        for other, route in enumerate(listed)
    )
    left, free = dict(enumerate(counted)), set(range(len(listed)))
    for _, one, other in sorted(it for it in gaps if it[0] < 200):
        if one in left and other in free:
            del left[one]
            free.remove(other)
    return list(left.values())


def without(text: str, spans: list[Json], first: int = 1) -> str:
    """`text` starts at line `first` of its file."""
    lines = text.split("\n")

    def offset(line: int, column: int) -> int:
        return sum(len(it) + 1 for it in lines[: line - first]) + column - 1

    for span in sorted(spans, key=lambda it: tuple(it["start"]), reverse=True):
        text = text[: offset(*span["start"])] + span.get("with", "") + text[offset(*span["end"]) :]
    return text


def removed(edit: Json, path: str, text: str) -> str:
    return without(text, [it for it in edit["remove"] if it["path"] == path])


def copied(edit: Json, path: str, text: str) -> str:
    lines = [f"{it}\n" for it in text.removesuffix("\n").split("\n")]
    additions = []
    for part in (it for it in edit["copy"] if it["path"] == path):
        first, last = part["lines"]
        spans = (it for it in edit["remove"] if it["path"] == path)
        inside = [it for it in spans if first <= it["start"][0] <= last]
        copy = without("".join(lines[first - 1 : last]), inside, first)
        for old, new in edit["rename"]:
            copy = copy.replace(old, new)
        additions.append((part.get("after", last), copy))
    additions.sort(key=lambda it: it[0])
    for after, copy in reversed(additions):
        lines.insert(after, copy)
    return "".join(lines)


def measure(build: Build, clone: Clone, record: Json) -> Iterator[tuple[str, bool, str]]:
    commit = record["commit"]
    clone.check_out(commit)
    missed = unlisted(record["routes"], listed_routes(build.binary, clone))
    yield from (("routes", False, f"{declared} ({handled})") for declared, handled in missed)
    yield from [("routes", True, "")] * (len(record["routes"]) - len(missed))
    for edit in record["edits"]:
        for way, apply, key in [("removed", removed, "remove"), ("copied", copied, "copy")]:
            paths = {it["path"] for it in edit[key]}
            files = {it: apply(edit, it, clone.git("show", f"{commit}:{it}")) for it in paths}
            findings = build.review(clone, clone.commit_files(commit, files)).findings
            yield way, any(it.rule in RULES for it in findings), f"{edit['id']} {edit['guard']}"


def main() -> None:
    parser = inputs.parser(__doc__, "repositories or languages")
    parser.add_argument("--list", type=Path, default=inputs.HERE / "access-sample-4.jsonl")
    options = parser.parse_args()
    repositories, batch = Repositories(options.folder), inputs.Batch(options.jobs)
    records = map(json.loads, options.list.read_text(encoding="utf-8").splitlines())
    chosen = (
        it for it in records if not options.only or {it["repo"], it["language"]} & {*options.only}
    )

    def of_application(it: Application) -> Iterator[tuple[str, str, bool, str]]:
        with repositories.clone(str(it), str(it)) as clone:
            for result in measure(Build(options.ocr, "default"), clone, it.record):
                yield (str(it), *result)

    found, total = Counter[str](), Counter[str]()
    for name, way, is_found, what in batch.map(of_application, [Application(it) for it in chosen]):
        total[way] += 1
        found[way] += is_found
        if not is_found:
            print(f"{name}: {way}: missed {what}")
    for way, count in total.items():
        print(f"{way}: {found[way]} of {count} ({found[way] / count:.0%})")
    batch.finish()


if __name__ == "__main__":
    main()
