"""Download a file that is pinned by its SHA-256."""

import hashlib
import urllib.request
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.parse import urlsplit

_PATIENCE_SECONDS = 8


def sha256_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


class Downloader:
    """Waits for a silent host once, and asks once for a file that is missing or wrong."""

    def __init__(self) -> None:
        self._silent_hosts: dict[str, str] = {}
        self._bad_files: dict[tuple[str, str, int | None], str] = {}

    def get(self, url: str, sha256: str, size: int | None = None) -> bytes:
        """Return the file, or raise a ConnectionError that says why not."""
        host, file = urlsplit(url).netloc, (url, sha256, size)
        if host not in self._silent_hosts and file not in self._bad_files:
            try:
                with urllib.request.urlopen(url, timeout=_PATIENCE_SECONDS) as response:
                    content: bytes = response.read(None if size is None else size + 1)
                if sha256_of(content) == sha256:
                    return content
                self._bad_files[file] = f"{url} does not match its SHA-256"
            except HTTPError as error:
                self._bad_files[file] = f"{url}: {error}"
            except (OSError, HTTPException) as error:
                self._silent_hosts[host] = f"{url}: {error}"
        raise ConnectionError(self._bad_files.get(file) or self._silent_hosts[host])
