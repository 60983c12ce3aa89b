"""The web server of `okey serve`, and of the tests. It gives out no file that is not listed."""

import gzip
import mimetypes
import socket
import sys
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import unquote

# Browsers insist on these, and a system's own table may lack them or have them wrong.
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
PACKED = (".bin", ".png", ".whl", ".zip")
HASHED = "/okey-assets/"


@lru_cache(maxsize=512)
def encoded(path: str, body: bytes) -> bytes:
    """With gzip, unless the file is compressed already."""
    return body if path.endswith(PACKED) else gzip.compress(body, compresslevel=6)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "SiteServer"

    def do_GET(self) -> None:
        self.wfile.write(self._start_reply())

    def do_HEAD(self) -> None:
        self._start_reply()

    def _start_reply(self) -> bytes:
        """Send the status and headers, and give the body."""
        address, mark, query = self.path.partition("?")
        path = unquote(address) + ("index.html" if address.endswith("/") else "")
        headers = {"Access-Control-Allow-Origin": "*"}
        if (body := self.server.find(path)) is not None:
            status, headers["Vary"] = HTTPStatus.OK, "Accept-Encoding"
            takes_gzip = "gzip" in self.headers.get("Accept-Encoding", "")
            if takes_gzip and (packed := encoded(path, body)) != body:
                body, headers["Content-Encoding"] = packed, "gzip"
            kind = TYPES.get(Path(path).suffix) or mimetypes.guess_type(path)[0]
            headers["Content-Type"] = kind or "application/octet-stream"
            headers |= self.server.headers_for(path)
        elif self.server.find(f"{path}/index.html") is not None:
            status, headers["Location"], body = HTTPStatus.FOUND, f"{address}/{mark}{query}", b""
        else:
            status, headers["Content-Type"] = HTTPStatus.NOT_FOUND, TYPES[".html"]
            body = b'<!doctype html><title>404</title><h1>404</h1><a href="/">Okey School</a>'
        self.send_response(status)
        for name, value in (headers | {"Content-Length": str(len(body))}).items():
            self.send_header(name, value)
        self.end_headers()
        return body

    def log_message(self, format: str, *args: object) -> None:
        """A line for each file would bury the address."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64
    # On Windows this option lets a second server take a port that is in use.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, host: str, port: int, files: dict[str, Path]) -> None:
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        super().__init__((host, port), Handler)
        self.files = files
        self.url = f"http://{f'[{host}]' if ':' in host else host}:{self.server_port}/"

    def find(self, path: str) -> bytes | None:
        file = self.files.get(path.removeprefix("/"))
        return file.read_bytes() if file else None

    def headers_for(self, path: str) -> dict[str, str]:
        return {"Cache-Control": "max-age=86400" if path.startswith(HASHED) else "no-cache"}

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A browser drops its connections whenever the reader leaves a page.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)
