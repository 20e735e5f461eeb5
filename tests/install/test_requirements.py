import tomllib

import pytest
from packaging.requirements import Requirement

from tests.test_manual import ROOT


@pytest.mark.parametrize(
    ("machine", "release", "has_wheels"),
    [
        ("x86_64", "6.1.0-18-amd64", True),
        ("aarch64", "6.8.0-1008-aws", True),
        ("arm64", "23.4.0", True),  # macOS.
        ("AMD64", "11", True),
        ("ARM64", "11", False),  # Windows.
        ("armv7l", "6.6.31+rpt-rpi-v7", False),
        ("aarch64", "6.6.31+rpt-rpi-v8", False),  # The system on it may have 32 bits.
    ],
)
def test_psycopgs_binary_is_required_only_where_it_has_wheels(machine, release, has_wheels):
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    (binary,) = [each for each in map(Requirement, listed) if each.extras == {"binary"}]
    assert binary.marker.evaluate({"platform_machine": machine, "platform_release": release}) == has_wheels
