"""A host like GitHub Pages, behind an ordinary connection."""

import gzip
import threading
import time
from functools import cache

from site_tests.support.host import Handler

BYTES_PER_SECOND = 20e6 / 8
LATENCY_SECONDS = 0.04
COMPRESSED = {".html", ".css", ".js", ".mjs", ".json", ".txt", ".xml", ".svg", ".wasm"}
_CHUNK = 16_384


@cache
def gzipped(file):
    return gzip.compress(file.read_bytes(), compresslevel=6)


def precompress(site):
    for file in site.rglob("*"):
        if file.suffix in COMPRESSED:
            gzipped(file)


class Line:
    """Bandwidth that all requests share."""

    def __init__(self):
        self._lock = threading.Lock()
        self._free_at = 0.0

    def carry(self, size):
        with self._lock:
            # A late wake-up from sleep must not count as idle line.
            start = max(self._free_at, time.monotonic() - 0.005)
            self._free_at = done = start + size / BYTES_PER_SECOND
        time.sleep(max(0, done - time.monotonic()))


class SlowHandler(Handler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    line = Line()

    def send_body(self, body, file, dropped):
        if file.suffix in COMPRESSED:
            body = gzipped(file)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Cache-Control", "max-age=600")
        self.send_header("Content-Length", str(len(body)))
        time.sleep(LATENCY_SECONDS)
        self.end_headers()
        for at in range(0, len(body), _CHUNK):
            chunk = body[at : at + _CHUNK]
            self.line.carry(len(chunk))
            self.wfile.write(chunk)
