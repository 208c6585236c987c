#!/usr/bin/env python3
"""Times `ocr lsp` from an edit to its diagnostics, with one and with ten Python files open."""

import argparse
import json
import statistics
import subprocess
import time
from pathlib import Path
from typing import Any

# The server waits so long for the next key.
PAUSE = 0.15


def measure(ocr: Path, files: list[Path]) -> float:
    server = subprocess.Popen([ocr, "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def send(method: str, params: Any, **more: int) -> None:
        assert server.stdin
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}).encode()
        server.stdin.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        server.stdin.flush()

    def receive() -> Any:
        assert server.stdout
        length = int(server.stdout.readline().split(b":")[1])
        return json.loads(server.stdout.read(length + len(b"\r\n")))

    send("initialize", {"capabilities": {}}, id=1)
    send("initialized", {})
    for file in files:
        opened = {"uri": file.as_uri(), "languageId": "", "version": 0, "text": file.read_text()}
        send("textDocument/didOpen", {"textDocument": opened})
    times = []
    for version in range(1, 12):
        start, edited = time.perf_counter(), {"uri": files[0].as_uri(), "version": version}
        text = f"{files[0].read_text()}print({version})\n"
        send("textDocument/didChange", {"textDocument": edited, "contentChanges": [{"text": text}]})
        while receive().get("params", {}).get("version") != version:
            pass
        times.append(time.perf_counter() - start - PAUSE)
    server.communicate()
    return statistics.median(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("repository", type=Path)
    parser.add_argument("--ocr", type=Path, default=Path("target/release/ocr"))
    given = parser.parse_args()
    files = sorted(given.repository.resolve().rglob("*.py"))
    files = [file for file in files if 400 <= file.read_bytes().count(b"\n") <= 700]
    for count in (1, 10):
        seconds = measure(given.ocr.resolve(), files[:: len(files) // 10][:count])
        print(f"{count} open: {seconds * 1000:.0f} ms after the pause")


if __name__ == "__main__":
    main()
