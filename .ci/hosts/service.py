"""`ocr serve`, set up for a real Gitea."""

import hashlib
import hmac
import json
import os
import re
import subprocess
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from scene import OCR, Scene
from servers import DIRECT, Gitea, running, wait_for

SECRET = "of-the-webhook"
PEOPLE_KEY = "of the people in this test"
QUICK = "--debounce 1 --heartbeat 1 --backoff 1"


class Service:
    def __init__(self, process: subprocess.Popen[bytes], log: Path) -> None:
        self.process, self.log = process, log
        self.url = "http://" + wait_for("the service", lambda: self.said("listening"))[0]["address"]

    def said(self, message: str) -> list[Any]:
        """Every whole line of the log must be JSON."""
        lines = self.log.read_text().split("\n")[:-1]
        return [it for it in map(json.loads, lines) if it["message"] == message]

    def jobs(self) -> dict[str, int]:
        with DIRECT.open(f"{self.url}/metrics") as reply:
            found = re.findall(r'ocr_jobs\{state="(\w+)"\} (\d+)', reply.read().decode())
        return {state: int(count) for state, count in found}

    def settle(self) -> dict[str, int]:
        return wait_for(
            "an empty queue", lambda: None if (it := self.jobs())["queued"] else it, 600
        )

    def hook(self, scene: Scene) -> None:
        events = ["push", "pull_request", "pull_request_comment", "pull_request_review_request"]
        config = {"url": f"{self.url}/webhook", "content_type": "json", "secret": SECRET}
        hook = {"type": "gitea", "active": True, "events": events, "config": config}
        scene.host.api("owner", "POST", f"{scene.repository}/hooks", hook)

    def deliver(self, event: object) -> int:
        body = json.dumps(event).encode()
        signature = hmac.new(SECRET.encode(), body, hashlib.sha256).hexdigest()
        headers = {"x-gitea-event": "pull_request", "x-gitea-signature": signature}
        with DIRECT.open(urllib.request.Request(f"{self.url}/webhook", body, headers)) as reply:
            return int(reply.status)


@contextmanager
def serve(host: Gitea, database: str, folder: Path, flags: str = "") -> Iterator[Service]:
    folder.mkdir(exist_ok=True)
    variables = {
        "PATH": os.environ["PATH"],
        "HOME": str(folder),
        "OCR_DATABASE": database,
        "OCR_WEBHOOK_SECRET": SECRET,
        "OCR_PEOPLE_KEY": PEOPLE_KEY,
        "OCR_FORGE_TOKEN": host.tokens["bot"],
    }
    words = f"serve --host gitea --server {host.url} --listen 127.0.0.1:0 {QUICK} {flags}"
    with running([OCR, *words.split()], folder / "log", env=variables) as process:
        yield Service(process, folder / "log")
    log = (folder / "log").read_text()
    assert SECRET not in log and host.tokens["bot"] not in log
