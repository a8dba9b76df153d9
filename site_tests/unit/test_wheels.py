import hashlib
import zipfile

import pytest

from coursekit.course import CourseError
from coursekit.staging import wheels
from site_tests.support.host import Host

WHEEL = wheels.Wheel("toy-1-py3-none-any.whl", hashlib.sha256(b"real").hexdigest(), ["toy"], [])


@pytest.fixture
def fetch(tmp_path, monkeypatch, local_pip):
    """Fetch WHEEL from a loopback host, with pip limited to a folder that holds the mirror."""
    monkeypatch.setattr(wheels, "MIRROR", "carrier==1")

    def fetch_with(official, mirror):
        if official:
            (tmp_path / WHEEL.file_name).write_bytes(official)
        with zipfile.ZipFile(tmp_path / "carrier-1-py3-none-any.whl", "w") as carrier:
            carrier.writestr("carrier-1.dist-info/WHEEL", "Wheel-Version: 1.0")
            carrier.writestr(
                "carrier-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: carrier\nVersion: 1"
            )
            carrier.writestr(wheels.MIRROR_FOLDER + WHEEL.file_name, mirror)
        with Host(tmp_path) as host:
            return wheels.WheelStore(host.url).path(WHEEL).read_bytes()

    return fetch_with


@pytest.mark.parametrize(
    ("official", "mirror"), [(b"real", b"fake"), (None, b"real"), (b"fake", b"real")]
)
def test_either_source_will_do_if_its_hash_matches(fetch, official, mirror):
    assert fetch(official, mirror) == b"real"


def test_a_wrong_hash_is_refused_and_not_cached(fetch):
    with pytest.raises(CourseError, match="does not match its pinned SHA-256"):
        fetch(b"fake", b"fake")
    assert fetch(b"real", b"fake") == b"real"
