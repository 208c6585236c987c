#!/usr/bin/env python3
"""Counts the verdicts on the findings that findings.py listed.

For each file it prints how many findings are real, and for a file of reviews how many commits were
wrongly blocked. With --rules it prints each built-in rule's precision over all the files instead,
and fails if a rule file gives another.
"""

import argparse
import json
import re
import sys
from collections import defaultdict
from pathlib import Path

from builds import Json

HERE = Path(__file__).resolve().parent
RULES = HERE.parents[1] / "ocr-rules/rules"
# One project's habit can give many findings, so a measurement needs several projects too.
MIN_FINDINGS, MIN_PROJECTS = 5, 3
LEVELS = [(0.8, "high"), (0.5, "medium"), (0.0, "low")]


def read(path: Path) -> list[Json]:
    records = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    if any(record["real"] is None for record in records):
        sys.exit(f"{path} has findings without a verdict")
    return records


def share(records: list[Json]) -> str:
    return f"{sum(record['real'] for record in records)} of {len(records)}"


def summary(path: Path) -> str:
    records = read(path)
    sure = [record for record in records if not record["heuristic"]]
    line = f"{path.name}: {share(records)} real; not heuristic, {share(sure)}"
    if not path.name.startswith("review"):
        return line
    blocking = defaultdict(list)
    for record in records:
        if record["blocks"]:
            blocking[record["repo"], record["commit"]].append(record["real"])
    wrongly = sum(not any(verdicts) for verdicts in blocking.values())
    noisy = {(record["repo"], record["commit"]) for record in records if not record["real"]}
    return (
        f"{line}; {len(noisy)} commits with a false positive;"
        f" {len(blocking)} blocked, {wrongly} of them wrongly"
    )


def precision(records: list[Json]) -> str:
    if len(records) < MIN_FINDINGS or len({record["repo"] for record in records}) < MIN_PROJECTS:
        return "unmeasured"
    real = sum(record["real"] for record in records) / len(records)
    return next(level for least, level in LEVELS if real >= least)


def check_rules(paths: list[Path], folder: Path) -> None:
    by_rule = defaultdict(list)
    for path in paths:
        for record in read(path):
            # Such a finding is unwanted whether or not the rule is right.
            if not record.get("vendored"):
                by_rule[record["rule"]].append(record)
    wrong = []
    for file in sorted(folder.glob("*/*.yaml")):
        rule = f"{file.parent.name}/{file.stem}"
        measured = precision(by_rule[rule])
        if by_rule[rule]:
            print(f"{rule}: {share(by_rule[rule])}, {measured}")
        if not re.search(rf"^precision: {measured}$", file.read_text("utf-8"), re.MULTILINE):
            wrong.append(f"{rule} should have `precision: {measured}`")
    if wrong:
        sys.exit("\n".join(wrong))


def main() -> None:
    formatter = argparse.RawDescriptionHelpFormatter
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=formatter)
    parser.add_argument("files", type=Path, nargs="*", help="default: those in verdicts/")
    parser.add_argument(
        "--rules", type=Path, nargs="?", const=RULES, metavar="FOLDER", help="count by rule"
    )
    options = parser.parse_args()
    paths = options.files or sorted(HERE.glob("verdicts/*.jsonl"))
    if options.rules:
        check_rules(paths, options.rules)
    else:
        print("\n".join(map(summary, paths)))


if __name__ == "__main__":
    main()
