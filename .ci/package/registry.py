"""An npm registry on loopback, so that npm itself chooses among the optional dependencies."""

import base64
import hashlib
import json
import tarfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import unquote


def read_manifest(tarball: Path) -> Any:
    with tarfile.open(tarball) as archive:
        entry = next(it for it in archive if it.name == "package/package.json")
        file = archive.extractfile(entry)
        assert file
        return json.load(file)


class Registry(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files: dict[str, bytes] = {}

    def add(self, tarball: Path) -> None:
        manifest, content = read_manifest(tarball), tarball.read_bytes()
        name, version = manifest["name"], manifest["version"]
        digest = base64.b64encode(hashlib.sha512(content).digest()).decode()
        dist = {"tarball": f"{self.url}/{tarball.name}", "integrity": f"sha512-{digest}"}
        versions = {version: manifest | {"dist": dist}}
        page = {"name": name, "dist-tags": {"latest": version}, "versions": versions}
        self.files |= {f"/{name}": json.dumps(page).encode(), f"/{tarball.name}": content}


class _Handler(BaseHTTPRequestHandler):
    server: Registry

    def do_GET(self) -> None:
        body = self.server.files.get(unquote(self.path))
        self.send_response(200 if body else 404)
        self.send_header("content-length", str(len(body or b"")))
        self.end_headers()
        self.wfile.write(body or b"")
