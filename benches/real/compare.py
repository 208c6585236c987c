#!/usr/bin/env python3
"""Reviews pinned real commits with two builds, and prints how their findings differ.

A finding is the same if its rule and its place are. Each build has its own cache, which starts
empty for each repository, and the two take turns.
"""

import math
import statistics
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import inputs
from builds import Build, Report
from clones import Repositories
from pairs import Pairing


@dataclass(frozen=True)
class Reports:
    name: str
    old: Report
    new: Report


def differences(old: Report, new: Report) -> Iterator[tuple[str, str]]:
    pairing = Pairing(old.findings, new.findings)
    pairing.by(lambda it: (it.place, it.fingerprint))
    for before, after in pairing.by(lambda it: it.place):
        was = f" (was from {before.source})" if before.source != after.source else ""
        yield "fingerprint changed", f"{after}{was}"
    yield from (("lost", str(it)) for it in pairing.left)
    yield from (("gained", str(it)) for it in pairing.right)
    for path, reason in new.gaps.items():
        yield "still incomplete" if path in old.gaps else "now incomplete", f"{path}: {reason}"


def times(reports: list[Report]) -> list[float]:
    """The median, the 99th percentile by nearest rank, the longest and the sum."""
    seconds = sorted(it.cpu_seconds for it in reports)
    tail = seconds[math.ceil(0.99 * len(seconds)) - 1]
    return [statistics.median(seconds), tail, seconds[-1], sum(seconds)]


def print_table(old: list[Report], new: list[Report]) -> None:
    print("\n| Build | Findings | Incomplete | CPU seconds: median | 99th | Longest | All |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for name, reports in [("Old", old), ("New", new)]:
        counts = sum(len(it.findings) for it in reports), sum(bool(it.gaps) for it in reports)
        print("", name, *counts, *(f"{it:.2f}" for it in times(reports)), "", sep=" | ")
    ratios = (after / before for before, after in zip(times(old), times(new), strict=True))
    print("", "New / old", "", "", *(f"{it:.2f}" for it in ratios), "", sep=" | ")


def main() -> None:
    parser = inputs.parser(__doc__, "repositories, as owner/name")
    parser.add_argument("old", type=inputs.binary, help="the build to compare with")
    parser.add_argument("--list", type=Path, default=inputs.APPLICATIONS, help="the pinned commits")
    parser.add_argument("--count", type=inputs.positive, default=100, help="commits of each")
    parser.add_argument("--profile", choices=["default", "audit"], default="default")
    parser.add_argument("--scan", action="store_true", help="scan each pinned commit instead")
    options = parser.parse_args()
    repositories, batch = Repositories(options.folder), inputs.Batch(options.jobs)
    old = Build(options.old, options.profile, "old-cache")
    new = Build(options.ocr, options.profile, "new-cache")
    run = Build.scan if options.scan else Build.review

    def measure(it: inputs.Application) -> Iterator[Reports]:
        with repositories.clone(it.repository, it.repository) as clone:
            for commit in [it.commit] if options.scan else clone.history(it.commit, options.count):
                yield Reports(
                    f"{it} {commit[:12]}", run(old, clone, commit), run(new, clone, commit)
                )

    measured, counts = [], Counter[str]()
    for reports in batch.map(measure, inputs.applications(options.list, options.only)):
        measured.append(reports)
        for kind, what in differences(reports.old, reports.new):
            counts[kind] += 1
            print(f"{reports.name} {kind}: {what}")
    if measured:
        print_table([it.old for it in measured], [it.new for it in measured])
        print(
            f"\n{len(measured)} commits: {counts['gained']} findings gained, {counts['lost']} lost,",
            f"{counts['fingerprint changed']} with another fingerprint",
        )
    batch.finish()


if __name__ == "__main__":
    main()
