"""Real servers on loopback, each in a scratch folder."""

import base64
import itertools
import json
import os
import shutil
import socket
import subprocess
import tempfile
import time
import urllib.parse
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")
PASSWORD = "only-for-this-test"
USERS = ("owner", "author", "bot", "stranger")
GITEA_SETTINGS = """\
RUN_USER = {user}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = {port}
ROOT_URL = http://127.0.0.1:{port}/
OFFLINE_MODE = true
DISABLE_SSH = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
SQLITE_TIMEOUT = 20000
[security]
INSTALL_LOCK = true
[cron.update_checker]
ENABLED = false
[picture]
DISABLE_GRAVATAR = true
ENABLE_FEDERATED_AVATAR = false
[actions]
ENABLED = false
[mirror]
ENABLED = false
[webhook]
ALLOWED_HOST_LIST = loopback
"""
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def wait_for(what: str, look: Callable[[], T | None], seconds: float = 180, step: float = 0.2) -> T:
    """The first answer that is true. A server that does not answer yet is asked again."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        try:
            if found := look():
                return found
        except OSError:
            pass
        time.sleep(step)
    raise TimeoutError(f"waited in vain for {what}")


@contextmanager
def running(command: list[str], log: Path, **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    with log.open("ab") as out:
        process = subprocess.Popen(command, stdout=out, stderr=out, **options)
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


@contextmanager
def unprivileged_folder() -> Iterator[tuple[Path, dict[str, Any]]]:
    """A folder, and the options to run a program in it. Both servers refuse to run as root."""
    with tempfile.TemporaryDirectory() as name:
        options: dict[str, Any] = {"cwd": name, "env": {"HOME": name, "PATH": "/usr/bin:/bin"}}
        if os.getuid() == 0:
            shutil.chown(name, "nobody", "nogroup")
            options |= {"user": "nobody", "group": "nogroup", "extra_groups": []}
        options["env"]["USER"] = Path(name).owner()
        yield Path(name), options


class Gitea:
    def __init__(self, url: str, tokens: dict[str, str]) -> None:
        self.url, self.tokens = url, tokens

    def api(self, user: str, method: str, path: str, body: object = None) -> Any:
        headers = {
            "authorization": f"token {self.tokens[user]}",
            "content-type": "application/json",
        }
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(f"{self.url}/api/v1{path}", data, headers, method=method)
        with DIRECT.open(request) as reply:
            return json.loads(reply.read() or "null")

    def submit(self, user: str, path: str, fields: dict[str, str]) -> None:
        """Does what a person does in the browser, for which the API has no call."""
        browser = urllib.request.build_opener(
            urllib.request.ProxyHandler({}), cookies := urllib.request.HTTPCookieProcessor()
        )
        for page, form in [
            ("/user/login", {"user_name": user, "password": PASSWORD}),
            (path, fields),
        ]:
            browser.open(self.url + "/explore/repos").close()
            token = {it.name: it.value or "" for it in cookies.cookiejar}.get("_csrf", "")
            browser.open(
                self.url + page, urllib.parse.urlencode(form | {"_csrf": token}).encode()
            ).close()

    def git_header(self, user: str) -> str:
        return (
            "Authorization: Basic "
            + base64.b64encode(f"{user}:{self.tokens[user]}".encode()).decode()
        )


@contextmanager
def gitea() -> Iterator[Gitea]:
    with unprivileged_folder() as (folder, options):
        port = free_port()
        # Its own copy, since it may not be allowed into the checkout.
        program = shutil.copy(shutil.which("gitea") or "gitea", folder / "gitea")
        settings = folder / "app.ini"
        settings.write_text(GITEA_SETTINGS.format(user=folder.owner(), port=port))
        shutil.chown(settings, folder.owner())
        command = [str(program), "-w", str(folder), "-c", str(settings)]

        def run(words: str) -> str:
            return str(subprocess.check_output(command + words.split(), text=True, **options))

        run("migrate")
        tokens = {}
        for user in USERS:
            run(
                f"admin user create --username {user} --password {PASSWORD} --email {user}@example.invalid --must-change-password=false"
            )
            tokens[user] = run(
                f"admin user generate-access-token -u {user} --scopes all --raw"
            ).strip()
        tokens["reader"] = run(
            "admin user generate-access-token -u bot -t read --scopes read:repository,read:issue,read:user --raw"
        ).strip()
        with running([*command, "web"], folder / "log", **options):
            url = f"http://127.0.0.1:{port}"
            wait_for("Gitea", lambda: DIRECT.open(f"{url}/api/healthz").read())
            yield Gitea(url, tokens)


@contextmanager
def postgres() -> Iterator[Callable[[], str]]:
    """Gives a function that makes an empty database, and returns its URL."""
    programs = max(Path("/usr/lib/postgresql").glob("*/bin"))
    with unprivileged_folder() as (folder, options):
        port, names = str(free_port()), itertools.count()
        subprocess.check_output(
            [programs / "initdb", "-U", "ocr", "-A", "trust", "-E", "UTF8", "data"], **options
        )
        where = ["-h", "127.0.0.1", "-p", port]

        def create() -> str:
            name = f"test{next(names)}"
            subprocess.check_call([programs / "createdb", *where, "-U", "ocr", name], **options)
            return f"postgres://ocr@127.0.0.1:{port}/{name}"

        with running(
            [str(programs / "postgres"), "-D", "data", "-k", str(folder), *where],
            folder / "log",
            **options,
        ):
            wait_for(
                "PostgreSQL",
                lambda: subprocess.call([programs / "pg_isready", "-q", *where], **options) == 0,
            )
            yield create
