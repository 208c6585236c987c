"""A repository on Gitea with one pull request, and a clone of it."""

import os
import subprocess
from pathlib import Path
from typing import Any

from servers import Gitea, wait_for

OCR = os.environ.get("OCR") or str(Path(__file__).parents[2] / "target/debug/ocr")
SAFE = "import requests\n\n\ndef status(host):\n    return requests.head(host, timeout=2)\n"
OWNED_RULE = """\
id: team/no-charge
languages: [python]
severity: high
category: functional-suitability
owner: "@owner"
message: "{call} charges a card"
suggestion: Ask first.
match:
  pattern: 'FunctionCall(callee: "charge") as call'
"""


def unsafe(name: str) -> str:
    return f"\n\ndef {name}(host):\n    return requests.put(host + '/{name}', timeout=2, verify=False)\n"


class Scene:
    def __init__(self, host: Gitea, folder: Path, files: dict[str, str]) -> None:
        self.host, self.root, self.name = host, folder / "clone", f"owner/{folder.name}"
        self.repository = f"/repos/{self.name}"
        self.url = f"{host.url}/{self.name}/pulls/1"
        self.variables = {"PATH": os.environ["PATH"], "HOME": str(folder)}
        host.api("owner", "POST", "/user/repos", {"name": folder.name, "private": True})
        for user, permission in [("author", "write"), ("bot", "admin"), ("stranger", "read")]:
            host.api(
                "owner",
                "PUT",
                f"{self.repository}/collaborators/{user}",
                {"permission": permission},
            )
        self.root.mkdir()
        self.git("init -q -b main")
        self.git(f"remote add origin {host.url}/{self.name}.git")
        self.commit(files)
        self.git("push -q origin main")
        self.git("checkout -q -b topic")

    def git(self, words: str) -> str:
        settings = [
            "user.name=test",
            "user.email=test@example.invalid",
            f"http.extraHeader={self.host.git_header('author')}",
        ]
        command = ["git", *(it for setting in settings for it in ("-c", setting)), *words.split()]
        return subprocess.check_output(
            command, cwd=self.root, env=self.variables, text=True
        ).strip()

    def commit(self, files: dict[str, str]) -> None:
        for name, text in files.items():
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            (self.root / name).write_text(text)
        self.git("add -A")
        self.git("commit -q --allow-empty -m step")

    def open(self, files: dict[str, str]) -> None:
        self.commit(files)
        self.git("push -q origin topic")
        pull = {"base": "main", "head": "topic", "title": "A change"}
        wait_for(
            "the branch", lambda: self.host.api("author", "POST", f"{self.repository}/pulls", pull)
        )

    def push(self, files: dict[str, str]) -> None:
        self.commit(files)
        self.git("push -q --force origin topic")
        ref = "ls-remote origin refs/pull/1/head"
        wait_for("the new head", lambda: self.git(ref).startswith(self.git("rev-parse HEAD")))

    def ocr(
        self, words: str, user: str = "bot", text: str = ""
    ) -> subprocess.CompletedProcess[str]:
        variables = self.variables | {"OCR_FORGE_TOKEN": self.host.tokens[user]}
        return subprocess.run(
            [OCR, *words.split()],
            cwd=self.root,
            env=variables,
            input=text,
            text=True,
            capture_output=True,
            check=False,
        )

    def get(self, path: str) -> Any:
        return self.host.api("owner", "GET", f"{self.repository}/{path}")

    def threads(self) -> list[Any]:
        reviews = [it for it in self.get("pulls/1/reviews?limit=50") if it["comments_count"]]
        found = [
            it for review in reviews for it in self.get(f"pulls/1/reviews/{review['id']}/comments")
        ]
        return sorted(found, key=lambda it: int(it["id"]))

    def places(self) -> list[tuple[str, int]]:
        """A line of the old side is negative."""
        return sorted(
            (it["path"], it["position"] or -it["original_position"]) for it in self.threads()
        )

    def notes(self) -> list[Any]:
        return [it for it in self.get("issues/1/comments") if it["user"]["login"] == "bot"]

    def state(self) -> str:
        return str(self.get(f"commits/{self.git('rev-parse HEAD')}/status")["state"])
