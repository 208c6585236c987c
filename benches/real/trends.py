#!/usr/bin/env python3
"""Replays the history of real applications in order, with `ocr review --trends`.

It counts the commits in which a left-out file is named. Then it takes one file out of each commit
that changed a pair, and counts how often that file is named. Pairs are found here, with hindsight,
and not by ocr's rule: two files that changed together at least 8 times, and in at least 4 of 5
changes of one of them. Which of a commit's pairs loses its second file is drawn at random. Lock
files are no part of any pair, since ocr never names them.

The time is the wall time of a review with a warm cache, with and without trends: `again` reviews
the same commit once more, and `next` has only the cache that the commits before it left.
"""

import random
import statistics
import time
from collections import Counter
from dataclasses import dataclass, replace
from itertools import permutations
from pathlib import Path

from builds import Build, Json
from clones import Clone, Repositories
from inputs import HERE, Application, Batch, applications, parser, positive

LEAST_TOGETHER, LEAST_SHARE, MOST_FILES, LEARNED = 8, 0.8, 30, 1000
LOCK_FILES = (".lock", ".lockfile", "go.sum", "-lock.json", "-lock.yaml", "npm-shrinkwrap.json")
KINDS = ("co-change", "growth", "repeated-fixes")


@dataclass(frozen=True)
class Commit:
    id: str
    files: dict[str, str]
    """Each file's status."""


@dataclass(frozen=True)
class Tally:
    name: str
    counts: Counter[str]
    again: list[float]
    """For each timed commit, its time with trends over that without."""
    next: list[float]

    def __str__(self) -> str:
        counts = self.counts
        cells = [self.name, counts["commits"], *(counts[kind] for kind in KINDS)]
        cells.append(f"{counts['named']} of {counts['pairs']}")
        cells += [f"{statistics.median(it or [0]):.2f}" for it in (self.again, self.next)]
        return "| " + " | ".join(map(str, cells)) + " |"


def history(clone: Clone, newest: str, count: int) -> list[Commit]:
    """Oldest first."""
    options = ["--first-parent", "-m", "--min-parents=1", "--name-status", "--no-renames", "-z"]
    log = clone.git("log", *options, f"--max-count={count}", "--format=%x01%H", newest)
    commits = []
    for entry in log.split("\x01")[1:]:
        commit, *fields = (it.strip("\n") for it in entry.split("\0"))
        files = zip(fields[1::2], fields[::2], strict=False)
        commits.append(Commit(commit, {p: s for p, s in files if not p.endswith(LOCK_FILES)}))
    return commits[::-1]


def pairs(commits: list[Commit]) -> set[tuple[str, str]]:
    small = [it.files for it in commits if len(it.files) <= MOST_FILES]
    changes = Counter(path for files in small for path in files)
    together = Counter(pair for files in small for pair in permutations(files, 2))
    return {
        (first, second)
        for (first, second), count in together.items()
        if count >= max(LEAST_TOGETHER, LEAST_SHARE * changes[first])
    }


def without(clone: Clone, commit: str, path: str) -> str:
    """A twin of the commit that leaves one file as it was."""
    clone.git("read-tree", commit, index="spare")
    entry = clone.git("ls-tree", "-z", f"{commit}^", "--", f":(literal){path}")
    clone.git("update-index", "-z", "--index-info", stdin=entry, index="spare")
    return clone.commit(
        clone.git("write-tree", "--missing-ok", index="spare").strip(), f"{commit}^"
    )


def review(build: Build, clone: Clone, commit: str, *more: str) -> tuple[list[Json], float]:
    start = time.perf_counter()
    facts = build.run(clone, "review", "--commit", commit, *more).facts
    return facts, time.perf_counter() - start


def replay(
    name: str, build: Build, clone: Clone, commits: list[Commit], count: int, timed: int
) -> Tally:
    tally, known, plain = (
        Tally(name, Counter(), [], []),
        pairs(commits),
        replace(build, cache="plain"),
    )
    for number, commit in enumerate(commits[-count:], start=-min(count, len(commits))):
        facts, seconds = review(build, clone, commit.id, "--trends")
        tally.counts.update({"commits", *(it["kind"] for it in facts if it["kind"] in KINDS)})
        # The first of them only fills the other cache.
        if number >= -timed - 1:
            first = review(plain, clone, commit.id)[1]
        if number >= -timed:
            tally.next.append(seconds / first)
            again = review(build, clone, commit.id, "--trends")[1]
            tally.again.append(again / review(plain, clone, commit.id)[1])
        edited = [path for path, status in commit.files.items() if status == "M"]
        changed = permutations(edited if len(commit.files) <= MOST_FILES else [], 2)
        if own := [it for it in changed if it in known]:
            _, taken = random.Random(commit.id).choice(own)
            facts, _ = review(build, clone, without(clone, commit.id, taken), "--trends")
            tally.counts["pairs"] += 1
            tally.counts["named"] += any(taken in it.get("left_out", []) for it in facts)
    return tally


def main() -> None:
    options = parser(__doc__, "only these repositories")
    options.add_argument("--list", type=Path, default=HERE / "trend-sample.txt")
    options.add_argument("--commits", type=positive, default=300, help="of each application")
    options.add_argument("--timed", type=int, default=40, help="how many of the last are timed")
    given = options.parse_args()
    repositories, batch = Repositories(given.folder), Batch(given.jobs)

    def measure(application: Application) -> list[Tally]:
        with repositories.clone(application.repository, application.repository) as clone:
            commits = history(clone, application.commit, given.commits + LEARNED)
            build = Build(given.ocr, "default")
            return [replay(str(application), build, clone, commits, given.commits, given.timed)]

    print("| Application | Commits | Left out | Growth | Fixes | Taken out | Again | Next |")
    total = Tally("All", Counter(), [], [])
    for tally in batch.map(measure, applications(given.list, given.only)):
        print(tally)
        total.counts.update(tally.counts)
        total.again.extend(tally.again)
        total.next.extend(tally.next)
    print(total)
    batch.finish()


if __name__ == "__main__":
    main()
