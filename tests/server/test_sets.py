import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from zipfile import ZipFile

import pytest
from starlette.datastructures import Address

from grimdeck.cli.offered_set import read_offer
from grimdeck.engine.errors import SetupError
from grimdeck.server import limits
from grimdeck.server.limits import Rate
from grimdeck.workers.pool import QueueFullError
from tests.server.harness import running_server
from tests.server.sample_sheet import ROWS, csv_of, deck_from, decks_at, imp
from tests.server.shared_set import DECKS, designer_at, duel_of, png, share, table_of, version
from tests.server.test_profiles import OWN_PAGE, SAMPLES, device_at

STRONGER = {"only": [imp(0, power="12"), *ROWS[1:]]}


@pytest.fixture
def ada(server):
    with device_at(server) as device:
        yield device


def read(server, shared, query=""):
    return server.http.get(f"/api/sets/{shared['id']}{query}")


@pytest.mark.slow
def test_a_version_is_made_once_and_never_changes(url):
    with designer_at(url) as (server, ada), ThreadPoolExecutor(3) as threads:
        ada.change(player={"name": "Ada"})
        (first,) = {each["id"]: each for each in threads.map(lambda _: share(ada), range(3))}.values()
        before, path = read(server, first).json(), f"/sets/{first['id']}/versions"
        again = threads.map(lambda _: ada.post(path, version(cards=STRONGER)), range(3))
        assert sorted((each["version"], each["new"]) for each in again) == [(2, False), (2, False), (2, True)]
    with running_server(url) as server:
        newest, oldest = read(server, first).json(), read(server, first, "?version=1").json()
        assert [each["number"] for each in newest["versions"]] == [1, 2]
        assert (newest["version"], newest["cards"][0]["power"]) == (2, "12")
        assert oldest == before | {"versions": newest["versions"]}
        assert oldest["decks"][0] == {"title": "Low Imps", "cards": dict.fromkeys(deck_from(0), 3)}
        assert "Its newest is 2" in read(server, first, "?version=3").json()["detail"]
        assert read(server, {"id": "%00"}).status_code == 404


def test_only_the_owner_changes_a_set_or_reads_its_games(server, ada):
    shared = share(ada)
    path = f"/sets/{shared['id']}"
    with device_at(server) as bo:
        share(bo)
        asked = [("POST", "/versions", version()), ("DELETE", "", None)]
        asked += [("GET", part, None) for part in ("/games", "/games/abc", "/report")]
        assert {bo.call(method, path + part, body).status_code for method, part, body in asked} == {403}
        assert shared["id"] not in [each["id"] for each in bo.read("/sets")["sets"]]
    assert ada.http.delete(f"/api/profile{path}").status_code == 403  # As another site would send it.
    players = duel_of(server, shared)
    ada.call("DELETE", path).raise_for_status()
    assert (read(server, shared).status_code, ada.read("/sets")) == (404, {"sets": []})
    players[0].do("/concede")
    assert "deleted" in players[0].post("/feedback", {"fun": 3}).json()["detail"]
    assert players[0].at(players[0].do("/rematch")["id"]).look()["set"]["title"] == "Imps"


def test_a_browser_that_joins_another_profile_keeps_its_sets(server, ada):
    shared = share(ada)
    with device_at(server) as phone:
        ada.post("/join", phone.post("/link", {}))
        for device in (ada, phone):
            assert [each["id"] for each in device.read("/sets")["sets"]] == [shared["id"]]


def test_a_table_takes_its_cards_from_the_version_and_not_from_its_host(server, ada):
    first = share(ada)
    ada.post(f"/sets/{first['id']}/versions", version(cards=STRONGER))
    player, _ = duel_of(server, first)
    assert player.look()["set"] == {"id": first["id"], "version": 1, "title": "Imps", "offered": False}
    assert player.get("/cards").json()["cards"][0]["power"] == "9"
    assert decks_at(player) == [deck["cards"] for deck in DECKS]
    assert table_of(server, first | {"version": None}).look()["set"]["version"] == 2

    body = {"game": "devacurse", "seats": ["human"] * 2, "set": {"id": first["id"]}}
    for change, why in [
        ({"options": {"cards": STRONGER}}, "own cards"),
        ({"game": "deabolik"}, "another game"),
    ]:
        assert why in server.http.post("/api/tables", json=body | change).json()["detail"]


def test_a_set_with_no_decks_gets_some_that_play_its_new_cards(server, ada):
    found = read(server, share(ada, cards=[imp(1), imp(2, element="water")], decks=[])).json()
    assert {"imp-01", "imp-02"} <= {card for deck in found["decks"] for card in deck["cards"]}
    assert "Cairn Beetle" in [card["name"] for card in found["cards"]]


def test_a_version_has_its_own_house_rules_for_its_decks_and_its_tables(server, ada):
    rules, small = {"deck_min": 20, "opening_hand": 6}, [{"title": "Small", "cards": deck_from(0)[:20]}]
    assert "The deck 'Small'" in ada.call("POST", "/sets", version(game="devacurse", decks=small)).text
    shared = share(ada, decks=small, house_rules=rules | {"copies": 3})
    assert read(server, shared).json()["house_rules"] == rules
    assert table_of(server, shared).look()["house_rules"] == rules
    assert table_of(server, shared, options={"opening_hand": None}).look()["house_rules"] == {"deck_min": 20}

    path = f"/sets/{shared['id']}/versions"
    for changed, new in [(dict(reversed(rules.items())), False), ({"deck_min": 20}, True)]:
        assert ada.post(path, version(decks=small, house_rules=changed))["new"] == new


@pytest.mark.parametrize(
    ("change", "status", "why"),
    [
        ({"title": "Imps\0"}, 422, "control characters"),
        ({"cards": "/etc/hostname"}, 422, "list of rows"),
        ({"cards": [imp(0, cost="lots")]}, 422, "lots"),
        ({"cards": [imp(number) for number in range(2001)]}, 422, "at most 2,000 cards"),
        ({"cards": [imp(n, flavour="x" * 1900) for n in range(1200)]}, 413, "limit of 2 MiB"),
        ({"decks": [{"title": "Short", "cards": ["Imp 00"]}]}, 422, "The deck 'Short'"),
        ({"decks": DECKS * 17}, 422, "at most 32"),
        ({"house_rules": {"years": 5}}, 422, "house rule"),
        ({"house_rules": {"deck_min": 60, "deck_max": 40}}, 422, "deck_max"),
    ],
)
def test_a_bad_version_is_refused_and_the_stored_one_is_unharmed(server, ada, change, status, why):
    shared = share(ada)
    before = read(server, shared).json()
    refusal = ada.call("POST", f"/sets/{shared['id']}/versions", version(**change))
    assert (refusal.status_code, why in refusal.json()["detail"]) == (status, True), refusal.text
    assert read(server, shared).json() == before


@pytest.mark.parametrize(
    ("limit", "path", "why"),
    [
        ("MAX_SETS", "/sets", "at most 1 sets"),
        ("MAX_SET_VERSIONS", "/sets/{id}/versions", "at most 1 versions"),
        ("MAX_BYTES_OF_ALL_SETS", "/sets", "is full"),
        ("MAX_BYTES_OF_ALL_SETS", "/sets/{id}/versions", "is full"),
    ],
)
def test_nothing_is_stored_past_a_quota(ada, monkeypatch, limit, path, why):
    shared, before = share(ada), ada.read("/sets")
    monkeypatch.setattr(limits, limit, 1)
    body = version(title="More") | ({"game": "devacurse"} if path == "/sets" else {})
    assert why in ada.call("POST", path.format(**shared), body).json()["detail"]
    assert (ada.read("/sets"), share(ada)["id"]) == (before, shared["id"])


def test_one_address_cannot_fill_the_disk(database, monkeypatch):
    monkeypatch.setattr(limits, "STORED_BYTES", Rate(10_000, 0.001))
    with designer_at(database) as (_, ada):
        path = f"/sets/{share(ada)['id']}/versions"
        assert ada.call("POST", path, version(title="More")).status_code == 429


@pytest.mark.slow
def test_a_servers_own_set_keeps_its_link_and_gains_a_version_when_its_sheet_changes(url, tmp_path, capsys):
    sheet = tmp_path / "imps.csv"
    sheet.write_bytes(csv_of([imp(0, art="horns.png"), imp(1, art="tail.png")]))
    (tmp_path / "art").mkdir()
    (tmp_path / "unused.png").write_text("It is not read.")
    offered = []
    for colour in ("red", "red", "blue"):
        (tmp_path / "art" / "Horns.png").write_bytes(png(colour))
        with running_server(url, offer=read_offer(str(sheet))) as server:
            offered.append(server.http.get("/api/games").json()["offered_set"])
            horns, tail = read(server, offered[-1]).json()["cards"][-2:]
            assert server.http.get(f"/api/pictures/{horns['picture']}").status_code == 200
            assert "picture" not in tail
            assert table_of(server, offered[-1]).look()["feedback"]["reader"] == "server"
    assert [(each["id"], each["version"]) for each in offered] == [(offered[0]["id"], n) for n in (1, 1, 2)]
    assert "'tail.png' is missing" in capsys.readouterr().err


def test_a_stored_set_still_opens_with_its_picture_games_and_comments(database):
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript((SAMPLES / "0004.sql").read_text("utf-8"))
    known = json.loads((SAMPLES / "0004.json").read_text("utf-8"))["set"]
    with running_server(database) as server:
        first, cookie = read(server, known, "?version=1").json(), f"grimdeck_profile={known['cookie']}"
        assert (first["title"], read(server, known).json()["title"]) == ("Imps", "More Imps")
        assert first["cards"][0]["picture"] == known["picture"]
        assert read(server, known).json()["house_rules"] == {"opening_hand": 6}
        assert server.http.get(f"/api/pictures/{known['picture']}").content.startswith(b"RIFF")
        path = f"/api/profile/sets/{known['id']}/games?version=1"
        (game,) = server.http.get(path, headers=OWN_PAGE | {"Cookie": cookie}).json()["games"]
        assert all(game[field] == known["games"][0][field] for field in ("key", "ended", "players"))


def test_a_zip_that_is_named_as_a_picture_is_refused_by_name(tmp_path):
    (tmp_path / "imps.csv").write_bytes(csv_of([imp(0, art="horns.png")]))
    with ZipFile(tmp_path / "horns.png", "w") as archive:
        archive.writestr("tail.png", png("red"))
    with pytest.raises(SetupError, match=r"'horns\.png' is a zip"):
        read_offer(str(tmp_path / "imps.csv"))


@pytest.mark.parametrize(
    ("turn", "method", "path"),
    [("one_more_upload", "POST", "/pictures?name=a.png"), ("one_more_games_read", "GET", "/sets/{id}/games")],
)
def test_one_address_cannot_take_every_turn_at_heavy_work(server, ada, turn, method, path):
    shared, take = share(ada), getattr(server.app.state.services, turn)

    def ask():
        address = f"/api/profile{path.format(**shared)}"
        return ada.http.request(method, address, content=png("red"), headers=OWN_PAGE)

    with ExitStack() as held:

        def take_all(host):
            with suppress(QueueFullError):
                while True:
                    held.enter_context(take(Address(host, 1)))

        take_all("stranger")
        assert ask().status_code == 200
        take_all("127.0.0.1")
        assert ask().headers["retry-after"]
    assert ask().status_code == 200
