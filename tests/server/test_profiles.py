import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from grimdeck.server import limits
from grimdeck.server.addresses import ServerAddress
from tests.server.harness import client_for, running_server
from tests.server.sample_sheet import imp

SAMPLES = Path(__file__).parent / "samples"
OWN_PAGE = {"X-Requested-With": "grimdeck"}
EMPTY = {
    kind: {} for kind in ("player", "seats", "drafts", "decks", "rules", "results", "chapters", "adopted")
}


class Device:
    """A browser, with a cookie jar of its own."""

    def __init__(self, http):
        self.http = http
        self.read()

    def call(self, method, path="", body=None):
        return self.http.request(method, f"/api/profile{path}", json=body, headers=OWN_PAGE)

    def post(self, path, body):
        return self.call("POST", path, body).raise_for_status().json()

    def read(self, path=""):
        return self.call("GET", path).raise_for_status().json()

    def change(self, **changes):
        self.call("PATCH", "", changes).raise_for_status()

    def titles(self):
        return sorted(deck["title"] for deck in self.read()["decks"].values())


@contextmanager
def device_at(server):
    with client_for(str(server.http.base_url)) as http:
        yield Device(http)


@pytest.fixture
def ada(server):
    with device_at(server) as device:
        yield device


@pytest.fixture
def bo(server):
    with device_at(server) as device:
        yield device


def deck(title, at=1):
    return {"game": "devacurse", "title": title, "cards": [{"name": "Cairn Beetle", "count": 3}], "at": at}


def seat(token):
    return {"game": "dark-trickery", "token": token, "at": 1}


def sheet(*rows):
    return {"file": "mine.csv", "rows": list(rows), "alone": False}


@pytest.mark.slow
def test_items_are_changed_one_by_one_and_outlive_a_restart(url):
    title = "'); DROP TABLE <b>\0 \N{SKULL}"
    with running_server(url) as server, device_at(server) as ada:
        assert ada.read() == EMPTY
        ada.change(player={"name": "Ada"}, decks={"a": deck("A"), "b": deck("B")})
        ada.change(decks={"a": None, '"c"': deck(title)}, sheets={"devacurse": sheet(imp(1))})
        cookies = ada.http.cookies
    with running_server(url) as server, device_at(server) as ada:
        assert ada.read() == EMPTY
        ada.http.cookies = cookies
        assert ada.read() == EMPTY | {
            "player": {"name": "Ada"},
            "decks": {"b": deck("B"), '"c"': deck(title)},
        }
        assert ada.read("/sheets/devacurse")["sheet"]["rows"][0]["name"] == imp(1)["name"]


def test_changes_sent_at_once_all_arrive(url):
    with running_server(url) as server, device_at(server) as ada, ThreadPoolExecutor(6) as threads:
        ada.change(player={"name": "Ada"})
        list(threads.map(lambda n: ada.change(decks={str(n % 6): deck(str(n % 6))}), range(24)))
        assert ada.titles() == list("012345")


def test_the_cookie_is_hidden_from_scripts_and_other_sites_and_is_renewed(ada):
    cookie = ada.http.cookies["grimdeck_profile"]
    parts = ada.call("GET").headers["set-cookie"].split("; ")
    assert sorted(parts) == sorted(
        [f"grimdeck_profile={cookie}", "HttpOnly", "Max-Age=34560000", "Path=/api/profile", "SameSite=strict"]
    )


def test_the_cookie_is_secure_at_a_public_https_address(database):
    with running_server(
        database, server_address=ServerAddress(public_url="https://cards.example.org")
    ) as server:
        answer = server.http.get("/api/profile", headers=OWN_PAGE | {"Host": "cards.example.org"})
    assert "Secure" in answer.headers["set-cookie"].split("; ")


@pytest.mark.parametrize(
    "headers", [{}, OWN_PAGE | {"Origin": "http://127.0.0.1:1"}, OWN_PAGE | {"Origin": "null"}]
)
def test_another_site_cannot_act_with_the_cookie(ada, headers):
    ada.change(decks={"a": deck("A")})
    for method, path, body in [
        ("GET", "", None),
        ("PATCH", "", {"decks": {"a": None}}),
        ("POST", "/link", {}),
    ]:
        answer = ada.http.request(method, f"/api/profile{path}", json=body, headers=headers)
        assert (answer.status_code, "set-cookie" in answer.headers) == (403, False)
    asking_leave = {"Origin": "http://127.0.0.1:1", "Access-Control-Request-Method": "PATCH"}
    assert "access-control-allow-origin" not in ada.http.options("/api/profile", headers=asking_leave).headers
    assert ada.titles() == ["A"]


def test_the_cookie_holds_no_seat_at_a_table(server, ada):
    player = server.seat_people()[0]
    ada.change(seats={player.table: seat(player.token)})
    cookie = {"Cookie": f"grimdeck_profile={ada.http.cookies['grimdeck_profile']}"}
    assert ada.http.get(f"/api/tables/{player.table}", headers=cookie).json()["seat"] is None


def test_a_browser_with_no_cookie_is_told_so(ada):
    ada.http.cookies.clear()
    answer = ada.call("PATCH", "", {"decks": {"a": deck("A")}})
    assert (answer.status_code, "Allow cookies" in answer.text) == (401, True)


def test_two_servers_on_one_host_share_a_cookie_and_keep_their_own_profiles(ada, database):
    ada.change(decks={"a": deck("Here")})
    with running_server(database) as other, device_at(other) as there:
        there.http.cookies = ada.http.cookies
        there.change(decks={"a": deck("There")})
        assert there.titles() == ["There"]
        ada.http.cookies = there.http.cookies
    assert ada.titles() == ["Here"]


def test_a_link_joins_a_device_which_brings_along_what_it_had(server, ada, bo):
    shared, own = (server.open_table("human", "human").table for _ in range(2))
    ada.change(player={"name": "Ada"}, decks={"a": deck("A"), "b": deck("B")}, seats={shared: seat("first")})
    bo.change(player={"name": "Bo"}, decks={"a": deck("A", at=2), "b": deck("B, edited")})
    bo.change(seats={shared: seat("second"), own: seat("third")})
    link = ada.post("/link", {})
    assert ada.post("/link", {}) == link
    counts = {"seats": 1, "drafts": 0, "decks": 2, "rules": 0, "sheets": 0, "results": 0, "chapters": 0}
    assert bo.post("/link/check", link) == {"name": "Ada", "in_use": False, **counts}

    report = bo.post("/join", link)
    assert (report["added"]["seats"], report["added"]["decks"], report["clashes"]) == (1, 1, 1)
    assert bo.post("/join", link)["added"]["decks"] == 0
    assert ada.titles() == ["A", "B", "B, edited"]
    assert ada.read()["seats"] == {shared: seat("first"), own: seat("third")}
    assert bo.read() == ada.read()
    assert bo.read()["player"] == {"name": "Ada"}


@pytest.mark.parametrize(
    ("held", "brought", "merged", "clashes"),
    [
        ({"token": "a"}, {"host": "h"}, {"token": "a", "host": "h"}, 0),
        ({"host": "h"}, {"token": "a", "shared": ["a", "b"]}, {"token": "a", "shared": ["a", "b"]}, 0),
        ({"token": "a", "host": "h"}, {"token": "a"}, {}, 0),
        ({"token": "c"}, {"token": "a", "shared": ["a", "b"], "host": "h"}, {"host": "h"}, 1),
    ],
)
def test_a_joining_device_keeps_the_keys_that_the_profile_lacks(
    server, ada, bo, held, brought, merged, clashes
):
    table, common = server.open_table("human", "human").table, {"game": "dark-trickery", "at": 1}
    ada.change(seats={table: common | held})
    bo.change(seats={table: common | brought})
    assert bo.post("/join", ada.post("/link", {}))["clashes"] == clashes
    assert bo.read()["seats"] == {table: common | held | merged}


def test_replacing_the_link_shuts_out_whoever_had_it(ada, bo):
    ada.change(decks={"a": deck("A")})
    old = ada.post("/link", {})
    bo.post("/join", old)
    new = ada.post("/link", {"replace": True})
    assert (bo.titles(), ada.titles()) == ([], ["A"])
    assert bo.call("POST", "/join", old).status_code == 404
    bo.post("/join", new)
    assert bo.titles() == ["A"]


def test_a_file_holds_everything_and_may_be_loaded_twice(server, ada, bo):
    table = server.open_table("human", "human").table
    result = {"game": "deabolik", "level": "friends", "players": 3, "won": True, "at": 5}
    ada.change(player={"name": "Ada"}, seats={table: seat("mine")}, decks={"a": deck("A")})
    ada.change(results={table: result}, sheets={"devacurse": sheet(imp(1))})
    ada.change(rules={"a": {"game": "dark-trickery", "title": "Long", "numbers": {"hand": 8}, "at": 6}})
    file = ada.read("/file")
    assert ada.post("/link", {})["key"] not in json.dumps(file)
    assert bo.post("/file", file)["added"] == {
        "name": "Ada",
        "seats": 1,
        "drafts": 0,
        "decks": 1,
        "rules": 1,
        "sheets": 1,
        "results": 1,
        "chapters": 0,
    }
    assert not any(bo.post("/file", file)["added"].values())
    assert bo.read("/file") == file


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("profile-*.json")), ids=lambda path: path.stem)
def test_a_file_of_each_format_still_loads(ada, sample):
    file = json.loads(sample.read_text("utf-8"))
    assert ada.post("/file", file)["foreign_seats"] == len(file["seats"])
    loaded = ada.read("/file")
    assert all(loaded[kind] == file[kind] for kind in file.keys() - {"seats", "grimdeck_profile"})


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"grimdeck_profile": None}, "not a grimdeck profile"),
        ({"grimdeck_profile": 2}, "newer grimdeck"),
        ({"decks": {"a": deck("A") | {"cards": "three"}}}, '"decks" is wrong'),
        ({"sheets": {"devacurse": sheet(imp(1, element="lard"))}}, "lard"),
        ({"sheets": {"deabolik": sheet(imp(1))}}, "has no decks or card sheet"),
    ],
)
def test_a_faulty_file_is_explained_and_adds_nothing(ada, damage, cause):
    answer = ada.call("POST", "/file", ada.read("/file") | {"player": {"name": "Eve"}} | damage)
    assert (answer.status_code, cause in answer.json()["detail"]) == (422, True)
    assert ada.read() == EMPTY


def test_a_full_profile_takes_no_more_and_can_be_emptied(ada, monkeypatch):
    monkeypatch.setattr(limits, "MAX_PROFILE_ITEMS", 2)
    ada.change(decks={"a": deck("A"), "b": deck("B")})
    assert ada.call("PATCH", "", {"decks": {"a": deck("Changed"), "c": deck("C")}}).status_code == 409
    ada.change(decks={"b": None, "c": deck("C")})
    assert ada.titles() == ["A", "C"]


def test_a_profile_in_a_stored_database_still_opens(database):
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript((SAMPLES / "0003.sql").read_text("utf-8"))
    [known] = json.loads((SAMPLES / "0003.json").read_text("utf-8"))["profiles"]
    with running_server(database) as server, device_at(server) as ada:
        ada.http.cookies = {"grimdeck_profile": known["cookie"]}
        assert ada.read("/file") == EMPTY | known["file"]
        assert ada.post("/link", {}) == {"key": known["link"]}
