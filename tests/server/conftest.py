import pytest

from tests.server.club import open_club, play_out


@pytest.fixture(scope="session")
def club(tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    with open_club(folder / "tables.db", client=folder / "not-built") as club:
        yield club


@pytest.fixture(scope="session")
def record(club):
    players = club.seat_people(2, track=4)
    play_out(players)
    return players[0].get("/record").json()


@pytest.fixture
def database(tmp_path):
    return tmp_path / "tables.db"
