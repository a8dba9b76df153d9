import pytest

from coursekit.staging import downloader
from coursekit.staging.downloader import Downloader, sha256_of
from site_tests.support.host import Host

PIN = sha256_of(b"real")


@pytest.fixture
def host(tmp_path):
    (tmp_path / "file").write_bytes(b"real")
    with Host(tmp_path) as host:
        yield host


@pytest.mark.parametrize(
    ("name", "pin", "size", "why"),
    [("flie", PIN, 4, "404"), ("file", "0" * 64, 4, "SHA-256"), ("file", PIN, 2, "SHA-256")],
)
def test_a_wrong_pin_is_tried_once_and_works_once_it_is_mended(host, name, pin, size, why):
    files = Downloader()
    for _ in range(2):
        with pytest.raises(ConnectionError, match=why):
            files.get(host.url + name, pin, size)
    assert len(host.requested) == 1
    assert files.get(host.url + "file", PIN, 4) == b"real"


def test_a_silent_host_is_waited_for_once(host, monkeypatch):
    monkeypatch.setattr(downloader, "_PATIENCE_SECONDS", 0.05)
    host.faults["first"] = "hung"
    files = Downloader()
    for name in ("first", "file"):
        with pytest.raises(ConnectionError, match=r"first: .*timed out"):
            files.get(host.url + name, PIN)
