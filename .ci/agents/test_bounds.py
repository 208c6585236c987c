"""`ocr mcp` writes nothing, stays inside the project and shows no secret."""

import os
import re
import subprocess
from pathlib import Path

import pytest
from conftest import Agent, Shop

pytestmark = pytest.mark.anyio

PASSWORD = "Zq8" + "vN2xLp7RtY4wKc9B"
WITH_SECRET = f"""\
import requests
from flask import Flask

app = Flask(__name__)
def send(url, password="{PASSWORD}"):
    return requests.post(url, timeout=5, verify=False, auth=("shop", "{PASSWORD}"))
@app.get("/send")
def view(): return send("https://example.com", password="{PASSWORD}")
"""


async def use_every_tool(agent: Agent) -> list[str]:
    """On a project to which `WITH_SECRET` has been added as `mail.py`."""
    review = await agent.ask("review")
    finding = re.findall(r"tls-verification-disabled \[id (\w+)", review)[0]
    return [
        review,
        await agent.ask("check_edit", edits=[{"path": "copy.py", "new_text": WITH_SECRET}]),
        await agent.ask("callers", name="send"),
        await agent.ask("callees", name="view"),
        await agent.ask("search", pattern="requests.post(...)"),
        await agent.ask("explain", id=finding),
        await agent.ask("fix", id=finding),
        await agent.ask("routes"),
    ]


def state_of(folder: Path) -> dict[Path, tuple[int, int]]:
    return {path: (path.lstat().st_mtime_ns, path.lstat().st_size) for path in folder.rglob("*")}


async def test_no_tool_writes_anything(shop: Shop, agent: Agent) -> None:
    shop.write("mail.py", WITH_SECRET)
    # `git diff` would note the new time in the index.
    os.utime(shop.root / "shop/tools.py", (1e9, 1e9))
    before = state_of(shop.root.parent)
    review, *_ = await use_every_tool(agent)
    assert review.startswith("Reviewed uncommitted changes (1 file).")
    assert state_of(shop.root.parent) == before
    assert list((shop.root.parent / "home").iterdir()) == []


async def test_no_answer_shows_a_secret(shop: Shop, agent: Agent) -> None:
    shop.write("mail.py", WITH_SECRET)
    *with_code, routes = await use_every_tool(agent)
    assert all("********" in answer and PASSWORD[:8] not in answer for answer in with_code)
    assert "GET /send" in routes and PASSWORD not in routes


async def test_nothing_outside_the_project_is_read(shop: Shop, agent: Agent) -> None:
    outside = shop.root.parent / "outside"
    outside.mkdir()
    (outside / "private.py").write_text("def hidden():\n    hidden()\n")
    shop.write("local.py", "def hidden():\n    hidden()\n")
    (shop.root / "link").symlink_to(outside)
    (shop.root / "link.py").symlink_to(outside / "private.py")
    ways = ["../outside/private.py", str(outside / "private.py"), "link/private.py"]
    for path in [*ways, "link.py", "local.py", ".git/config"]:
        edit = {"path": path, "old_text": "def", "new_text": "async def"}
        assert re.search(
            "outside the project|not a plain file|git ignores it",
            await agent.refusal("check_edit", edits=[edit]),
        )
    for path in ways:
        diff = f"--- a/{path}\n+++ b/{path}\n@@ -1 +1 @@\n-def hidden():\n+def hidden(a):\n"
        answers = [
            await agent.refusal("search", pattern="hidden()", paths=[path]),
            await agent.refusal("routes", paths=[path]),
            await agent.refusal("review", paths=[path]),
            await agent.refusal("callers", name=f"{path}:1"),
            str(await agent.client.call_tool("check_edit", {"diff": diff})),
        ]
        assert not any("hidden()" in answer for answer in answers)
    assert await agent.ask("search", pattern="hidden()") == "Found 0 matches.\n"
    assert "declares no function" in await agent.refusal("callers", name="hidden")
    assert "no commit called" in await agent.refusal("review", base="--output=written")
    assert not (shop.root / "written").exists()


def test_it_ends_with_its_input_and_names_a_folder_that_is_missing(shop: Shop) -> None:
    def run(folder: Path) -> subprocess.CompletedProcess[str]:
        command = [os.environ["OCR"], "mcp", str(folder)]
        return subprocess.run(command, input="", capture_output=True, text=True, check=False)

    ended, missing = run(shop.root), run(shop.root / "absent")
    assert (ended.returncode, ended.stdout, ended.stderr) == (0, "", "")
    assert missing.returncode == 2 and "absent: No such file" in missing.stderr
