"""A small shop in a repository, and an agent that is connected to it."""

import os
import subprocess
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

import pytest
from mcp import Client, StdioServerParameters
from mcp.types import TextContent

FILES = {
    ".gitignore": "local.py\n",
    "shop/__init__.py": "",
    "shop/tools.py": """\
import os

import requests


def ping(host):
    return os.system("ping -c 1 " + host)


def fetch(url):
    return requests.get(url, timeout=5)
""",
    "shop/views.py": """\
from flask import Flask, request
from flask_login import login_required

from shop.tools import ping

app = Flask(__name__)


@app.get("/status")
def status():
    return str(ping("localhost"))


@app.post("/admin/reset")
@login_required
def reset():
    return "done"
""",
}


class Shop:
    def __init__(self, root: Path) -> None:
        self.root = root
        for path, text in FILES.items():
            self.write(path, text)
        self.git("init", "--quiet", "--initial-branch", "main")
        self.commit()

    def git(self, *arguments: str) -> str:
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        return subprocess.check_output(["git", *identity, *arguments], cwd=self.root, text=True)

    def commit(self) -> None:
        self.git("add", "--all")
        self.git("commit", "--quiet", "--message", "step")

    def write(self, path: str, text: str) -> None:
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_bytes(text.encode())

    def replace(self, path: str, old: str, new: str) -> None:
        self.write(path, (self.root / path).read_text().replace(old, new))

    def server(self) -> StdioServerParameters:
        """It starts in a subfolder, with a home of its own beside the project."""
        home = self.root.parent / "home"
        home.mkdir(exist_ok=True)
        return StdioServerParameters(
            command=os.environ["OCR"],
            args=["mcp"],
            cwd=self.root / "shop",
            env={"HOME": str(home), "TMPDIR": str(home)},
        )


class Agent:
    def __init__(self, client: Client) -> None:
        self.client = client

    async def call(self, tool: str, arguments: dict[str, Any], fails: bool) -> str:
        result = await self.client.call_tool(tool, arguments)
        [block] = result.content
        assert isinstance(block, TextContent)
        assert result.is_error == fails, block.text
        return block.text

    async def ask(self, tool: str, **arguments: Any) -> str:
        return await self.call(tool, arguments, fails=False)

    async def refusal(self, tool: str, **arguments: Any) -> str:
        return await self.call(tool, arguments, fails=True)


@pytest.fixture
def anyio_backend() -> str:
    return "asyncio"


@pytest.fixture
def shop(tmp_path: Path) -> Shop:
    return Shop(tmp_path / "a prøject")


@pytest.fixture
async def agent(shop: Shop) -> AsyncIterator[Agent]:
    async with Client(shop.server(), read_timeout_seconds=120) as client:
        yield Agent(client)
