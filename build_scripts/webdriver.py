"""Drives the system's Firefox and WebKit, which Playwright cannot: it needs its own builds."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from build_scripts.chromium import install_debian_packages

# Sends one WebDriver command with its parameters, and gives its value.
Driver = Callable[[str, dict[str, Any]], Any]

PATIENCE_S = 120
HTTP_COMMANDS = {
    "Navigate": ("POST", "url"),
    "ExecuteScript": ("POST", "execute/sync"),
    "PerformActions": ("POST", "actions"),
    "TakeScreenshot": ("GET", "screenshot"),
}


def program(names: list[str], *packages: str) -> str:
    """The first of the named programs on PATH, installed from `packages` if there is none."""
    if not any(map(shutil.which, names)):
        install_debian_packages(*packages)
    return next(filter(None, map(shutil.which, names)))


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as placeholder:
        return int(placeholder.getsockname()[1])


@contextmanager
def listening(command: list[str], port: int) -> Iterator[socket.socket]:
    """Start a command and connect to the port that it opens. Its children end with it."""
    with subprocess.Popen(
        command, start_new_session=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as process:
        try:
            deadline = time.monotonic() + PATIENCE_S
            while (connection := socket.socket()).connect_ex(("127.0.0.1", port)):
                connection.close()
                if process.poll() is not None or time.monotonic() > deadline:
                    raise SystemExit(f"This did not start: {' '.join(command)}")
                time.sleep(0.2)
            with connection:
                connection.settimeout(PATIENCE_S)
                yield connection
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def firefox() -> Iterator[tuple[Driver, str]]:
    """Firefox and its version. It takes WebDriver commands itself, as `length:JSON` over TCP."""
    executable, port = program(["firefox", "firefox-esr"], "firefox-esr"), free_port()
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        Path(profile, "user.js").write_text(f'user_pref("marionette.port", {port});')
        command = [executable, "--headless", "--marionette", "--no-remote", "--profile", profile]
        with listening(command, port) as connection, connection.makefile("rb") as incoming:

            def receive() -> Any:
                length = b"".join(iter(lambda: incoming.read(1) or b":", b":"))
                return json.loads(incoming.read(int(length)))

            def send(name: str, parameters: dict[str, Any]) -> Any:
                message = json.dumps([0, 1, f"WebDriver:{name}", parameters])
                connection.sendall(f"{len(message)}:{message}".encode())
                _, _, error, result = receive()
                if error:
                    raise RuntimeError(f"{name}: {error['message']}")
                return result.get("value", result)

            receive()  # Its greeting.
            yield send, send("NewSession", {})["capabilities"]["browserVersion"]


@contextmanager
def webkit() -> Iterator[tuple[Driver, str]]:
    """WebKitGTK, on a virtual screen, and its version."""
    screen = program(["xvfb-run"], "xvfb", "xauth")
    executable, port = program(["WebKitWebDriver"], "webkit2gtk-driver"), free_port()
    with listening([screen, "--auto-servernum", executable, f"--port={port}"], port):

        def call(method: str, path: str, parameters: dict[str, Any]) -> Any:
            connection = HTTPConnection("127.0.0.1", port, timeout=PATIENCE_S)
            connection.request(method, path, json.dumps(parameters) if method == "POST" else None)
            with connection.getresponse() as response:
                value = json.load(response)["value"]
            if response.status != 200:
                raise RuntimeError(f"{path}: {value}")
            return value

        session = call("POST", "/session", {"capabilities": {}})

        def send(name: str, parameters: dict[str, Any]) -> Any:
            method, path = HTTP_COMMANDS[name]
            return call(method, f"/session/{session['sessionId']}/{path}", parameters)

        yield send, session["capabilities"]["browserVersion"]
