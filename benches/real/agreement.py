#!/usr/bin/env python3
"""Measures whether a review finds what a scan of the new side has and a scan of the old side lacks.

The changes are real fixes in reverse, and real history. Everything runs with --profile audit, and
rules about the change are left aside. Each line of output names a repository and two commits, and
then one of these:

scan only      The scans say that it is new, and the review lacks it.
review only    The review has it, and the scan of the new side does not.
not new        The review has it, and so have both scans.
undecided      Both scans have the sink. A scan shows just one source for each, so it cannot be
               told whether another one is new.
left out       The change makes its file vendored or generated, which a review does not accept.
twin           They agree, but of two equal pieces of code in one file they name different ones.
fingerprint    They agree, but the review and the scan give it different fingerprints.

To run one again: git checkout OLD, git read-tree -u --reset NEW, ocr review --staged.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import lru_cache, partial
from itertools import pairwise
from pathlib import Path

import inputs
from builds import Build, Finding, Place, Report
from clones import Clone, Repositories
from diffs import Diff, Side
from pairs import Pairing

# The second is only a regex, so a review reports it on every added line.
ABOUT_THE_CHANGE = ["impact/*", "maintainability/leftover-todo"]
AGREEMENTS = ["same", "twin", "fingerprint"]
DISAGREEMENTS = ["scan only", "review only", "not new"]


@dataclass(frozen=True)
class Outcome:
    change: str
    verdicts: list[tuple[str, Finding]]
    gaps: dict[str, str]


def follow(diff: Diff, old: list[Finding], new: list[Finding]) -> dict[Finding, Finding]:
    """For each finding of the new side that the old side has too, the old one."""

    def unchanged(side: Side, it: Finding) -> Hashable | None:
        anchor = diff.anchor(side, it.place)
        return None if anchor.is_changed else anchor

    def changed(side: Side, it: Finding) -> Hashable | None:
        anchor = diff.anchor(side, it.place)
        return anchor if anchor.is_changed else None

    def edited(side: Side, it: Finding) -> Hashable | None:
        # Another secret in the same place is another leak. Reports mask them, so ask the file.
        is_secret = "CWE-798" in it.json["cwe"]
        return changed(side, it) and (changed(side, it), is_secret and code(side, it))

    def code(side: Side, it: Finding) -> str:
        return diff.rest_of_line(side, it.place) if "CWE-798" in it.json["cwe"] else it.code

    # Lines come before fingerprints, since twins trade those when one is added above the other.
    keys: list[Callable[[Side, Finding], Hashable | None]] = [
        lambda side, it: unchanged(side, it) and (unchanged(side, it), it.code),
        unchanged,
        lambda side, it: (it.fingerprint, code(side, it)),
        lambda side, it: changed(side, it) and (changed(side, it), code(side, it)),
        edited,
        # The same code left one place and came to another.
        lambda side, it: changed(side, it) and code(side, it),
    ]
    pairing, earlier = Pairing(old, new), {}
    for key in keys:
        for before, after in pairing.by(partial(key, Side.OLD), partial(key, Side.NEW)):
            earlier[after] = before
    return earlier


def is_same_source(diff: Diff, old: Place | None, new: Place | None) -> bool:
    if old is None or new is None:
        return True
    before, after = diff.anchor(Side.OLD, old), diff.anchor(Side.NEW, new)
    was_moved = before.is_changed and after.is_changed
    return before == after or (
        was_moved and diff.rest_of_line(Side.OLD, old) == diff.rest_of_line(Side.NEW, new)
    )


def judge(
    diff: Diff, review: list[Finding], old: list[Finding], new: list[Finding]
) -> Iterator[tuple[str, Finding]]:
    earlier = follow(diff, old, new)

    def has_other_source(it: Finding) -> bool:
        return not is_same_source(diff, earlier[it].source, it.source)

    def is_new(it: Finding) -> bool:
        if it not in earlier:
            return True
        is_added = it.source is not None and diff.anchor(Side.NEW, it.source).is_changed
        return is_added and has_other_source(it)

    pairing = Pairing(review, new)
    both = pairing.by(lambda it: (it.place, it.code)) + pairing.by(lambda it: it.place)
    not_new = []
    for reviewed, scanned in both:
        if is_new(scanned) or has_other_source(scanned):
            is_alike = reviewed.fingerprint == scanned.fingerprint
            yield "same" if is_alike or scanned in earlier else "fingerprint", reviewed
        elif is_same_source(diff, earlier[scanned].source, reviewed.source):
            not_new.append(reviewed)
        else:
            yield "undecided", reviewed
    twins = Pairing(not_new, [it for it in pairing.right if is_new(it)])
    yield from (("twin", it) for it, _ in twins.by(lambda it: (it.place.path, it.code)))
    yield from (("not new", it) for it in twins.left)
    yield from (("scan only", it) for it in twins.right)
    yield from (("review only", it) for it in pairing.left)
    yield from (
        ("undecided", it) for it in pairing.right if not is_new(it) and has_other_source(it)
    )


def measure_changes(
    ocr: Path, clone: Clone, name: str, changes: list[tuple[str, str]], aside: list[str]
) -> Iterator[Outcome]:
    # With one cache, the review could agree only because it reads what a scan has stored.
    reviewer = Build(ocr, "audit", "review-cache")
    scan = lru_cache(2)(partial(Build(ocr, "audit", "scan-cache").scan, clone))

    def counted(report: Report) -> list[Finding]:
        return [it for it in report.findings if not any(fnmatchcase(it.rule, p) for p in aside)]

    for old, new in changes:
        # History runs backwards, so this new side was the old side of the change before.
        after, before = scan(new), scan(old)
        review = reviewer.review(clone, clone.commit(new, old))
        verdicts = judge(Diff(clone, old, new), counted(review), counted(before), counted(after))
        verdicts = (
            (
                "left out"
                if it.place.path in after.excluded and verdict == "review only"
                else verdict,
                it,
            )
            for verdict, it in verdicts
        )
        gaps = {
            path: f"incomplete in the {run}: {reason}"
            for run, report in [("old scan", before), ("new scan", after), ("review", review)]
            for path, reason in report.gaps.items()
        }
        yield Outcome(f"{name} {old[:12]} {new[:12]}", list(verdicts), gaps)


def print_totals(changes: int, counts: Counter[str]) -> None:
    kinds = [*AGREEMENTS, *DISAGREEMENTS, "undecided", "left out"]
    print(f"\n{changes} changes: " + ", ".join(f"{counts[it]} {it}" for it in kinds))
    agreed = sum(counts[it] for it in AGREEMENTS)
    compared = counts.total() - counts["left out"]
    if decided := compared - counts["undecided"]:
        print(
            f"Review and scan agree on {agreed} of {decided} findings ({agreed / decided:.1%}),",
            f"or {agreed / compared:.1%} if all the undecided count against them.",
        )


def main() -> None:
    parser = inputs.parser(__doc__, "repositories; for fixes also ids, languages or kinds")
    add = parser.add_argument
    add("--fixes", type=Path, nargs="*", default=inputs.FIXES, metavar="LIST", help="may be none")
    add("--list", type=Path, default=inputs.APPLICATIONS, help="the pinned commits")
    add("--count", type=int, default=10, help="changes from each history; may be 0")
    add("--span", type=inputs.positive, default=1, help="commits in each such change")
    add("--max-megabytes", type=float, help="skip a repository with more source code")
    add("--aside", nargs="+", default=[], metavar="GLOB", help="more rules about the change")
    add("--keep", type=Path, metavar="FOLDER", help="leave the scratch clones there")
    options = parser.parse_args()
    repositories, batch = Repositories(options.folder, options.keep), inputs.Batch(options.jobs)

    def measure(item: inputs.Fix | inputs.Application) -> Iterator[Outcome | str]:
        if isinstance(item, inputs.Fix):
            repository, name, newest = (item.record[key] for key in ("repo", "id", "fix"))
        else:
            repository, name, newest = item.repository, item.repository, item.commit
        with repositories.clone(repository, name) as clone:
            if options.max_megabytes is not None:
                megabytes = clone.source_bytes(newest) / 1e6
                if megabytes > options.max_megabytes:
                    yield f"{item}: skipped, with {megabytes:.1f} MB of source code"
                    return
            if isinstance(item, inputs.Fix):
                changes = [(newest, clone.resolve(f"{newest}^"))]
            else:
                ends = clone.history(newest, options.count * options.span + 1)[:: options.span]
                changes = [(old, new) for new, old in pairwise(ends)]
            aside = ABOUT_THE_CHANGE + options.aside
            yield from measure_changes(options.ocr, clone, str(item), changes, aside)

    items: list[inputs.Fix | inputs.Application] = []
    items += [it for path in options.fixes for it in inputs.fixes(path, options.only)]
    items += inputs.applications(options.list, options.only) if options.count > 0 else []
    changes, counts = 0, Counter[str]()
    for outcome in batch.map(measure, items):
        if isinstance(outcome, str):
            print(outcome)
            continue
        changes += 1
        for verdict, finding in outcome.verdicts:
            counts[verdict] += 1
            if verdict != "same":
                ends = [finding.place, finding.source or finding.place]
                gap = next((outcome.gaps[it.path] for it in ends if it.path in outcome.gaps), "")
                print(f"{outcome.change} {verdict}: {finding}" + (gap and f" ({gap})"))
    print_totals(changes, counts)
    batch.finish()


if __name__ == "__main__":
    main()
