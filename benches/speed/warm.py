#!/usr/bin/env python3
"""Times `check_edit` of a running `ocr mcp` beside a cold `ocr review` of the same edit.

Each edit adds one statement to one function, and no file is edited twice. After its check, the edit
is written, reviewed by a new process with no cache, and taken back. The two reports must agree.
"""

import argparse
import json
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

SCRIPT = (r"\s*(export )?(async )?function \w+.*\{", 'console.log("edited");')
# By extension: the first line of a function, and a statement to put below it.
LANGUAGES = {
    ".go": (r"func .*\{", 'println("edited")'),
    ".java": (r"\s*(public|private) [\w<>\[\] ]+ [a-z]\w*\(.*\{", 'System.out.println("edited");'),
    ".js": SCRIPT,
    ".py": (r"\s*def \w+\(.*\):", 'print("edited")'),
    ".rs": (r"\s*(pub\S* )?(async )?fn \w+.*\{", 'println!("edited");'),
    ".ts": SCRIPT,
}


class Server:
    """The least that a client must do, so that the time is the server's."""

    def __init__(self, ocr: Path, repository: Path) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen([ocr, "mcp", repository], stdin=pipe, stdout=pipe)
        client = {"name": "benchmark", "version": "1"}
        greeting = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client}
        self.ask("initialize", greeting)
        self.send({"method": "notifications/initialized"})

    def send(self, message: dict[str, Any]) -> None:
        assert self.process.stdin
        self.process.stdin.write(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")
        self.process.stdin.flush()

    def ask(self, method: str, params: dict[str, Any]) -> Any:
        assert self.process.stdout
        self.send({"id": time.monotonic_ns() % 2**31, "method": method, "params": params})
        return json.loads(self.process.stdout.readline())["result"]

    def check(self, path: str, text: str) -> str:
        arguments = {"edits": [{"path": path, "new_text": text}]}
        result = self.ask("tools/call", {"name": "check_edit", "arguments": arguments})
        return str(result["content"][0]["text"])


def edits(repository: Path, paths: list[str]) -> Iterator[tuple[str, str]]:
    """For each file that has a function, its text with one more statement in the middle one."""
    for path in paths:
        header, statement = LANGUAGES[Path(path).suffix]
        lines = (repository / path).read_bytes().decode(errors="replace").split("\n")
        starts = [at for at, line in enumerate(lines[:-1]) if re.fullmatch(header, line)]
        starts = [at for at in starts if lines[at + 1].strip()]
        if starts:
            first = starts[len(starts) // 2] + 1
            indent = lines[first].removesuffix(lines[first].lstrip())
            yield path, "\n".join([*lines[:first], indent + statement, *lines[first:]])


def measure(ocr: Path, repository: Path, count: int, pause: float, verbose: bool) -> str:
    def git(*arguments: str) -> str:
        return subprocess.check_output(["git", *arguments], cwd=repository, text=True)

    if git("status", "--porcelain"):
        sys.exit(f"{repository} has uncommitted changes")
    paths = [path for path in git("ls-files", "-z").split("\0") if Path(path).suffix in LANGUAGES]
    lines = sum((repository / path).read_bytes().count(b"\n") for path in paths)
    all_edits = list(edits(repository, paths))
    chosen = all_edits[len(all_edits) // count // 2 :: max(1, len(all_edits) // count)][:count]
    server = Server(ocr, repository)
    time.sleep(pause)
    warm, cold = [], []
    for path, text in chosen:
        start = time.perf_counter()
        checked = server.check(path, text)
        warm.append(time.perf_counter() - start)
        original = (repository / path).read_bytes()
        try:
            (repository / path).write_bytes(text.encode())
            command = [str(ocr), "review", "--no-cache", "--format", "compact"]
            start = time.perf_counter()
            run = subprocess.run(command, cwd=repository, capture_output=True, check=False)
            cold.append(time.perf_counter() - start)
        finally:
            (repository / path).write_bytes(original)
        reviewed = run.stdout.decode().replace("uncommitted changes", "the proposed edit", 1)
        if checked != reviewed:
            sys.exit(f"the reports on {path} differ:\n{checked}\n{reviewed}{run.stderr.decode()}")
        if verbose:
            print(f"{warm[-1] * 1000:7.1f} {cold[-1] * 1000:7.1f} {path}", file=sys.stderr)
    server.process.communicate()
    ratios = sorted(one / other for one, other in zip(warm, cold))
    cells = [f"{statistics.median(times) * 1000:.0f} ms" for times in (cold, warm)]
    cells += [f"{ratio:.3f}" for ratio in (statistics.median(ratios), sum(warm) / sum(cold))]
    return f"| {repository.name} | {lines:,} | {' | '.join(cells)} | {ratios[-1]:.2f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("repositories", nargs="+", type=Path)
    parser.add_argument("--ocr", type=Path, default=Path("target/release/ocr"))
    parser.add_argument("--edits", type=int, default=30)
    parser.add_argument("--pause", type=float, default=10, help="seconds for the server to start")
    parser.add_argument("--verbose", action="store_true", help="print each edit's milliseconds")
    given = parser.parse_args()
    print("| Repository | Lines | Cold review | Warm check | Ratio | Of the sums | Worst |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for repository in given.repositories:
        ocr, folder = given.ocr.resolve(), repository.resolve()
        print(measure(ocr, folder, given.edits, given.pause, given.verbose), flush=True)


if __name__ == "__main__":
    main()
