#!/usr/bin/env python3
"""Measures how many faults ocr reports, on lists of the real commits that fixed them.

written  The faulty files arrive as new code. A finding counts if it touches the faulty lines and
         the fix makes it go away. If none touches them, the commit that brought the fault in is
         reviewed too, where the list names it.
undone   The change is the fix in reverse. Any finding that touches the faulty lines counts.

For a vulnerability, the finding's CWE must fit its kind. A heuristic finding is marked with `?`.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import inputs
from builds import Build, Finding, Json
from clones import Clone, Repositories

SLACK_LINES = 2
# A finding on a whole function does not touch all that is in it.
MAX_FINDING_LINES = 5
INJECTIONS = ("-injection", "-traversal", "-forgery", "-redirect", "-scripting", "-deserialization")
CWES = {
    "code-injection": {94, 95, 470, 917},
    "command-injection": {77, 78, 88},
    "missing-authorization": {284, 285, 306, 639, 862, 863},
    "open-redirect": {601},
    "path-traversal": {22, 23, 36, 73},
    "prototype-pollution": {915, 1321},
    "redos": {400, 1333},
    "sql-injection": {89, 564, 943},
    "ssrf": {918},
    "template-injection": {94, 917, 1336},
    "timing-compare": {203, 208},
    "tls-off": {295, 297},
    "unsafe-deserialization": {502},
    "weak-random": {330, 338},
    "xss": {79, 80},
    "xxe": {611, 776},
    "zip-slip": {22, 23, 59},
}


@dataclass(frozen=True)
class Verdict:
    fix: inputs.Fix
    written: list[Finding]
    undone: list[Finding]
    outlives_fix: bool
    others: int
    """The findings in the faulty files that are not about the fault."""


def fits(finding: Finding, kind: str) -> bool:
    if kind in CWES:
        return any(int(it.removeprefix("CWE-")) in CWES[kind] for it in finding.json["cwe"])
    return not finding.rule.endswith(INJECTIONS)


def touches(finding: Finding, places: list[Json]) -> bool:
    """Whether the finding, its cause or a step of its flow is near one of the places."""
    json = finding.json
    causes = [json["introduced_by"]] if json["introduced_by"] else []
    spots: list[Json] = [json, *causes, *json.get("flow", [])]
    for spot in spots:
        line: int = spot["line"]
        first = line - SLACK_LINES
        last = min(spot.get("end_line", line), line + MAX_FINDING_LINES) + SLACK_LINES
        near = (it for it in places if it["start"] <= last and first <= it["end"])
        if any(it["path"] == spot["path"] for it in near):
            return True
    return False


def judge(build: Build, clone: Clone, fix: inputs.Fix) -> Verdict:
    record = fix.record
    commit, places = record["fix"], record["lines"]

    def about(findings: list[Finding], places: list[Json]) -> list[Finding]:
        return [it for it in findings if fits(it, record["kind"]) and touches(it, places)]

    def review_as_new(commit: str) -> list[Finding]:
        without = clone.commit(clone.tree_without(commit, [it["path"] for it in places]), commit)
        return build.review(clone, clone.commit(commit, without)).findings

    def tally(findings: list[Finding]) -> Counter[tuple[str, str]]:
        return Counter((it.rule, it.place.path) for it in findings)

    undone = about(build.review(clone, clone.undo(commit)).findings, places)
    faulty = review_as_new(f"{commit}^")
    written = seen = about(faulty, places)
    if seen and not record.get("fix_is_partial"):
        gone = tally(faulty) - tally(review_as_new(commit))
        written = [it for it in seen if gone[it.rule, it.place.path]]
    # A rule about the change can fire only on the real one.
    if not seen and (origin := record.get("introduced")):
        written = about(build.review(clone, origin["commit"]).findings, origin["lines"])
    return Verdict(fix, written, undone, bool(seen) and not written, len(faulty) - len(seen))


def rules(findings: list[Finding]) -> str:
    names = {it.rule + "?" * (it.json["confidence"] == "heuristic") for it in findings}
    return ",".join(sorted(names)) or "-"


def print_totals(name: str, verdicts: list[Verdict]) -> None:
    for key in ("language", "kind"):
        every = Counter(it.fix.record[key] for it in verdicts)
        found = Counter(it.fix.record[key] for it in verdicts if it.written)
        shares = (f"{value} {found[value]}/{count}" for value, count in sorted(every.items()))
        print(f"written, by {key}: {', '.join(shares)}")
    print(
        f"{name}: {len(verdicts)} faults, {sum(bool(it.written) for it in verdicts)} found as",
        f"written, {sum(bool(it.undone) for it in verdicts)} with the fix undone,",
        f"{sum(it.others for it in verdicts)} other findings\n",
    )


def main() -> None:
    parser = inputs.parser(__doc__, "ids, repositories, languages or kinds")
    parser.add_argument("--fixes", type=Path, nargs="+", default=inputs.FIXES, metavar="LIST")
    parser.add_argument("--profile", choices=["default", "audit"], default="default")
    options = parser.parse_args()
    repositories, batch = Repositories(options.folder), inputs.Batch(options.jobs)
    build = Build(options.ocr, options.profile)

    def measure(fix: inputs.Fix) -> Iterator[Verdict]:
        with repositories.clone(fix.record["repo"], fix.record["id"]) as clone:
            yield judge(build, clone, fix)

    lists = {path: fixes for path in options.fixes if (fixes := inputs.fixes(path, options.only))}
    if not lists:
        parser.error("nothing in the lists fits --only")
    for path, fixes in lists.items():
        verdicts = []
        for it in batch.map(measure, fixes):
            verdicts.append(it)
            place = it.fix.record["lines"][0]
            print(
                f"{it.fix} {it.fix.record['kind']} {place['path']}:{place['start']}",
                f"written: {rules(it.written)} undone: {rules(it.undone)}"
                + " (still reported after the fix)" * it.outlives_fix,
            )
        print_totals(path.name, verdicts)
    batch.finish()


if __name__ == "__main__":
    main()
