"""A code host on loopback, which records requests and answers as a test tells it to."""

import json
from email.message import Message
from http.server import BaseHTTPRequestHandler, HTTPServer


class Host(HTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests: list[tuple[str, str, Message, str]] = []
        # The status and JSON for a read, by its path's end.
        self.answers: dict[str, tuple[int, object]] = {}
        # The status, body and headers for a whole path.
        self.files: dict[str, tuple[int, bytes, dict[str, str]]] = {}
        self.write_status = 201
        # The only headers that it accepts, if it checks any.
        self.tokens: set[tuple[str, str]] | None = None


class Handler(BaseHTTPRequestHandler):
    server: Host

    def answer(self) -> None:
        body = self.rfile.read(int(self.headers.get("content-length", 0))).decode()
        path = self.path.split("?")[0]
        self.server.requests.append((self.command, path, self.headers, body))
        if path in self.server.files:
            self.reply(*self.server.files[path])
            return
        known = [it for end, it in self.server.answers.items() if path.endswith(end)]
        other: tuple[int, object] = (
            (200, []) if self.command == "GET" else (self.server.write_status, {})
        )
        status, value = known[0] if known and self.is_read(path) else other
        if self.server.tokens is not None and not self.server.tokens & set(self.headers.items()):
            status, value = 401, {"message": "401 Unauthorized"}
        self.reply(status, json.dumps(value).encode(), {})

    def reply(self, status: int, body: bytes, headers: dict[str, str]) -> None:
        self.send_response(status)
        for name, value in ({"content-length": str(len(body))} | headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def is_read(self, path: str) -> bool:
        return self.command == "GET" or path.endswith("/graphql")

    do_GET = do_POST = answer
