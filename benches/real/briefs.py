#!/usr/bin/env python3
"""Reviews the latest commits of applications, and draws lines of their briefs to be checked.

Each drawn line is printed as JSON, with its repository and commit. A summary of how many commits
got a brief, and of the CPU time with and without it, goes to standard error.
"""

import json
import random
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import inputs
from builds import Build, Json
from clones import Repositories
from inputs import Application


@dataclass(frozen=True)
class Measured:
    drawn: list[Json]
    commits: int
    briefed: int
    seconds: float
    seconds_without: float


def main() -> None:
    parser = inputs.parser(__doc__, "repositories")
    parser.add_argument("--list", type=Path, default=inputs.HERE / "brief-sample-3.txt")
    parser.add_argument("--commits", type=inputs.positive, default=100, help="of each application")
    parser.add_argument("--lines", type=inputs.positive, default=20, help="drawn from each")
    options = parser.parse_args()
    repositories, batch = Repositories(options.folder), inputs.Batch(options.jobs)
    # Each has its own cache, so that neither run gains from the other.
    full, bare = (Build(options.ocr, "default", cache) for cache in ("full", "bare"))

    def measure(application: Application) -> Iterator[Measured]:
        facts: list[Json] = []
        briefed, seconds, seconds_without = 0, 0.0, 0.0
        with repositories.clone(application.repository, application.repository) as clone:
            latest = ["--first-parent", "--min-parents=1", f"--max-count={options.commits}"]
            commits = clone.git("rev-list", *latest, application.commit).split()
            for commit in commits:
                report = full.review(clone, commit)
                without = bare.run(clone, "review", "--commit", commit, "--brief", "off")
                origin = {"repo": application.repository, "commit": commit}
                facts += (origin | fact for fact in report.facts)
                briefed += bool(report.facts)
                seconds += report.cpu_seconds
                seconds_without += without.cpu_seconds
        drawn = random.Random(application.commit).sample(facts, min(options.lines, len(facts)))
        yield Measured(drawn, len(commits), briefed, seconds, seconds_without)

    results = list(batch.map(measure, inputs.applications(options.list, options.only)))
    for fact in (fact for it in results for fact in it.drawn):
        print(json.dumps(fact, ensure_ascii=False))
    print(
        f"{sum(it.briefed for it in results)} of {sum(it.commits for it in results)} commits have "
        f"a brief; {sum(it.seconds for it in results):.1f} CPU seconds with it, and "
        f"{sum(it.seconds_without for it in results):.1f} without",
        file=sys.stderr,
    )
    batch.finish()


if __name__ == "__main__":
    main()
