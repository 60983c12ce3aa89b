"""A reader who has been here before, and so has the engine's files unpacked already.

Unpacking them is half the work of a short test. Tests marked `first_visit` do without this.
"""

import lzma
from functools import cache

from build_scripts.hosting import LoggingHandler

# The file is still asked for, so that a test can hold it back.
KEPT_ENGINE = """if (isSecureContext && origin !== "null") {
    const match = caches.match.bind(caches);
    caches.match = (address, options) => options?.cacheName === "okey-school/engine"
        ? fetch(address, {headers: {Accept: "application/wasm"}, cache: "no-store"})
        : match(address, options);
}"""
unpacked = cache(lzma.decompress)


class UnpackingHandler(LoggingHandler):
    def _start_reply(self):
        packed = self.headers["Accept"] == "application/wasm" and self.server.find(self.path)
        if not packed:
            return super()._start_reply()
        self.send_response(200)
        self.send_header("Access-Control-Allow-Origin", "*")
        self.send_header("Content-Type", "application/wasm")
        self.send_header("Content-Length", len(unpacked(packed)))
        self.end_headers()
        return unpacked(packed)
