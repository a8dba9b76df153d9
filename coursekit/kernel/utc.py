"""The page has no time zone files. Without UTC's, pandas would have dateutil parse every zone."""

import struct
from pathlib import Path

_FILE = Path("/usr/share/zoneinfo/UTC")
# RFC 8536: a header that counts one kind of local time and four characters, and then both.
_CONTENT = struct.pack(">4s16x6llBB4s", b"TZif", 0, 0, 0, 0, 1, 4, 0, 0, 0, b"UTC")


def provide_utc() -> None:
    _FILE.parent.mkdir(parents=True, exist_ok=True)
    _FILE.write_bytes(_CONTENT)
