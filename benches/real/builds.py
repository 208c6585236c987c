"""Runs a build of ocr, and reads its report."""

import json
import os
import subprocess
import tempfile
import threading
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from clones import ENVIRONMENT, Clone, Unmeasured

Json = dict[str, Any]
MAX_SECONDS = 1800


class Place(NamedTuple):
    path: str
    line: int
    column: int

    @staticmethod
    def of(spot: Json) -> "Place":
        return Place(spot["path"], spot["line"], spot["column"])

    def __str__(self) -> str:
        return f"{self.path}:{self.line}:{self.column}"


@dataclass(frozen=True, eq=False)
class Finding:
    json: Json
    rule: str
    place: Place
    fingerprint: str
    code: str
    """What it stands on, without white space."""
    source: Place | None
    """The other end of its flow."""

    @staticmethod
    def of(json: Json) -> "Finding":
        place, snippet, flow = Place.of(json), json["snippet"], json.get("flow", [])
        code = snippet["text"].encode()[snippet["start"] : snippet["end"]].decode()
        ends = (Place.of(step) for step in flow[:1] + flow[-1:])
        source = next((it for it in ends if it != place), None)
        return Finding(json, json["rule_id"], place, json["fingerprint"], dense(code), source)

    def __str__(self) -> str:
        return f"{self.rule} {self.place}" + (f" from {self.source}" if self.source else "")


@dataclass(frozen=True)
class Report:
    findings: list[Finding]
    gaps: dict[str, str]
    """The reason for each file that is partial or failed."""
    cpu_seconds: float
    excluded: frozenset[str]
    facts: list[Json]
    """The lines of the brief."""


@dataclass(frozen=True)
class Build:
    binary: Path
    profile: str
    cache: str = "cache"
    """Runs in one clone share a cache if they share this name."""

    def review(self, clone: Clone, commit: str) -> Report:
        return self.run(clone, "review", "--commit", commit)

    def scan(self, clone: Clone, commit: str) -> Report:
        clone.check_out(commit)
        return self.run(clone, "scan")

    def run(self, clone: Clone, *arguments: str) -> Report:
        options = ["--profile", self.profile, "--format", "json", "--fail-on", "never"]
        environment = ENVIRONMENT | {"OCR_CACHE_DIR": str(clone.root / ".git" / self.cache)}
        with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
            process = subprocess.Popen(
                [str(self.binary), *arguments, *options],
                cwd=clone.root,
                env=environment,
                stdout=output,
                stderr=errors,
            )
            limit = threading.Timer(MAX_SECONDS, process.kill)
            limit.daemon = True
            limit.start()
            # Only this call tells one child's time from that of others which run beside it.
            _, status, usage = os.wait4(process.pid, 0)
            limit.cancel()
            process.returncode = os.waitstatus_to_exitcode(status)
            output.seek(0)
            errors.seek(0)
            if process.returncode:
                cause = errors.read().decode(errors="replace").strip()[-300:]
                command = " ".join([self.binary.name, *arguments])
                raise Unmeasured(f"{command}: exit {process.returncode}: {cause}")
            report = json.load(output)
        gaps = (it for it in report["skipped"] if it["kind"] in ("partial", "failed"))
        return Report(
            [Finding.of(it) for it in report["findings"]],
            {it["path"]: it["reason"] for it in gaps},
            usage.ru_utime + usage.ru_stime,
            frozenset(it["path"] for it in report["skipped"] if it["kind"] == "excluded"),
            report.get("brief", {}).get("facts", []),
        )


def dense(text: str) -> str:
    return "".join(text.split())
