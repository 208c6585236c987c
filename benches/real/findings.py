#!/usr/bin/env python3
"""Reviews the latest commits of applications, and lists the findings for someone to read.

Each finding is one line of JSON. Its reader sets `real` to true or false and gives the reason in
`why`. verdicts.py then counts them. The times and the incomplete reviews go to standard error.
"""

import json
import random
import statistics
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import inputs
from builds import Build, Finding, Json, Report
from clones import Repositories

MOST_OF_A_RULE = 20


def record(repository: str, commit: str, finding: Finding) -> Json:
    heuristic = finding.json["confidence"] == "heuristic"
    return {
        "repo": repository,
        "commit": commit,
        "rule": finding.rule,
        "path": finding.place.path,
        "line": finding.place.line,
        "heuristic": heuristic,
        "blocks": not heuristic and finding.json["severity"] in ("critical", "high"),
        "real": None,
        "why": "",
    }


def drawn(records: list[Json]) -> list[Json]:
    """All findings of each rule, or a fixed random choice where it has too many to read."""
    by_rule = defaultdict(list)
    for it in records:
        by_rule[it["rule"]].append(it)
    draw = random.Random(1)
    return [
        it for each in by_rule.values() for it in draw.sample(each, min(len(each), MOST_OF_A_RULE))
    ]


def main() -> None:
    parser = inputs.parser(__doc__, "repositories, as owner/name")
    parser.add_argument("list", type=Path, help="the applications, with their pinned commits")
    parser.add_argument("--count", type=inputs.positive, default=100, help="commits of each")
    parser.add_argument(
        "--scan",
        action="store_true",
        help=f"scan each pinned commit instead, and list at most {MOST_OF_A_RULE} findings a rule",
    )
    parser.add_argument("--messages", action="store_true", help="add each finding's full report")
    options = parser.parse_args()
    repositories, batch = Repositories(options.folder), inputs.Batch(options.jobs)
    build = Build(options.ocr, "default")

    def measure(it: inputs.Application) -> Iterator[tuple[str, str, Report]]:
        with repositories.clone(it.repository, it.repository) as clone:
            if options.scan:
                yield it.repository, it.commit, build.scan(clone, it.commit)
            else:
                for commit in clone.history(it.commit, options.count):
                    yield it.repository, commit, build.review(clone, commit)

    records, reports = [], defaultdict(list)
    for name, commit, report in batch.map(measure, inputs.applications(options.list, options.only)):
        reports[name].append(report)
        for finding in report.findings:
            extra = {"finding": finding.json} if options.messages else {}
            records.append(record(name, commit, finding) | extra)
    for it in drawn(records) if options.scan else records:
        print(json.dumps(it))
    for name, each in reports.items():
        seconds = [it.cpu_seconds for it in each]
        print(
            f"{name}: {len(each)} runs, {sum(len(it.findings) for it in each)} findings,",
            f"{sum(bool(it.gaps) for it in each)} incomplete;",
            f"CPU seconds: median {statistics.median(seconds):.2f}, longest {max(seconds):.1f}",
            file=sys.stderr,
        )
    batch.finish()


if __name__ == "__main__":
    main()
