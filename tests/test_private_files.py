import os
import stat

import pytest

from grimdeck import private_files
from grimdeck.cli.saves import save_again, save_as_new, save_in_data_folder
from grimdeck.server.storage.database import open_database
from grimdeck.server.storage.urls import default_url

pytestmark = pytest.mark.skipif(os.name != "posix", reason="It reads POSIX permissions.")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The data folder, on a system whose new files everybody may read."""
    folder = tmp_path / "share" / "50% odd? name"
    monkeypatch.setattr(private_files, "user_data_path", lambda *_, **__: folder)
    before = os.umask(0o022)
    yield folder
    os.umask(before)


def modes(*paths):
    return [stat.S_IMODE(path.stat().st_mode) for path in paths]


def test_a_new_database_and_its_folder_are_private(folder):
    engine = open_database(default_url())
    assert modes(folder, *folder.iterdir()) == [0o700, 0o600, 0o600, 0o600]
    engine.dispose()


@pytest.mark.parametrize(
    ("before", "after"), [((0o755, 0o644), [0o700, 0o600]), ((0o750, 0o640), [0o750, 0o640])]
)
def test_what_is_open_to_all_is_closed_and_what_a_group_shares_is_left(folder, before, after):
    open_database(default_url()).dispose()
    folder.chmod(before[0])
    (folder / "tables.db").chmod(before[1])
    engine = open_database(default_url())
    assert modes(folder, *folder.iterdir()) == after + after[1:] * 2
    engine.dispose()


def test_saves_are_private(folder, tmp_path):
    kept, named = save_in_data_folder("deabolik", {}), tmp_path / "friday.json"
    save_as_new(named, {})
    save_again(named, {})
    assert modes(folder, kept.parent, kept, named) == [0o700, 0o700, 0o600, 0o600]
