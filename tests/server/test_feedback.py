import csv
import json
import re

import polars as pl
import pytest

import grimdeck
from grimdeck.cli import main
from grimdeck.server import finished_games, limits
from grimdeck.server.database_games import games_in
from grimdeck.server.routes import feedback, solo_tables
from tests.server.harness import Client, play_out
from tests.server.sample_sheet import deck_from
from tests.server.shared_set import designer_at, duel_of, share, table_of, version

MARKUP = "<script>alert(1)</script>\nand more"
ANSWERS = {"fun": 4, "balance": "=1+1;=2\n@A1", "comment": MARKUP}


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with designer_at(tmp_path_factory.mktemp("feedback") / "tables.db") as both:
        yield both


@pytest.fixture
def shared(served, request):
    return share(served[1], title=request.node.name[:80])


def games(owner, shared, query=""):
    return owner.read(f"/sets/{shared['id']}/games{query}")["games"]


def test_the_owner_reads_a_finished_game_but_not_its_chat_or_its_link(served, shared):
    server, owner = served
    ada, bo = duel_of(server, shared, deck=deck_from(5), deck_name="Bo's Brew")
    ada.do("/chat", text="Between us")
    assert bo.post("/feedback", ANSWERS).status_code == 409
    assert games(owner, shared) == []

    ada.do("/concede")
    for _ in range(limits.MAX_FEEDBACK_CHANGES + 1):
        bo.do("/feedback", **ANSWERS)
    assert [each.look()["feedback"]["answered"] for each in (ada, bo)] == [False, True]
    (game,) = games(owner, shared)
    assert game["players"] == [
        {"name": "Ada", "bot": None, "deck": "Low Imps", "won": False, "conceded": True, "answers": None},
        {"name": "Bo", "bot": None, "deck": "Bo's Brew", "won": True, "conceded": False, "answers": ANSWERS},
    ]
    replay = owner.read(f"/sets/{shared['id']}/games/{game['key']}")
    assert replay == {"record": ada.get("/record").json(), "names": ["Ada", "Bo"]}
    assert not any(secret in json.dumps([game, replay]) for secret in (ada.table, "Between us"))

    assert ada.get("/feedback").status_code == 403
    assert Client(server.http, ada.table).post("/feedback", ANSWERS).status_code == 401
    assert "alert" not in ada.get().text
    other = owner.post(f"/sets/{shared['id']}/versions", version())
    assert (games(owner, other), games(owner, shared, "?version=1")) == ([], [game])
    assert (
        owner.call("GET", f"/sets/{share(owner, title='Another')['id']}/games/{game['key']}").status_code
        == 404
    )


def test_answers_are_checked_and_cannot_grow_without_end(served, shared):
    ada, _ = duel_of(served[0], shared)
    ada.do("/concede")
    for answers in ({}, {"comment": " \0"}, {"fun": 6}, {"balance": "x" * 1001}):
        assert ada.post("/feedback", answers).status_code == 422
    sent = [ada.post("/feedback", {"comment": f"Take {n}"}).status_code for n in range(11)]
    assert sent == [200] * 10 + [429]
    assert games(served[1], shared)[0]["players"][0]["answers"]["comment"] == "Take 9"


@pytest.mark.parametrize("again", ["rematch", "what-if"])
def test_a_record_is_kept_back_while_its_deal_is_being_played(served, shared, again):
    server, owner = served
    ada, bo = duel_of(server, shared)
    ada.do("/concede")
    if again == "rematch":
        table = ada.do("/rematch", same_deal=True)["id"]
        player, _ = ada.at(table).sit(0), bo.at(table).sit(1, "Bo")
    else:
        body = {"record": ada.get("/record").json(), "moves": 0, "seat": 0, "name": "Ada", "bot": "random"}
        opened = server.http.post("/api/what-ifs", json=body).json()
        player = Client(server.http, opened["id"], opened["token"])
    (game,) = games(owner, shared)
    assert (game["has_record"], "still being played" in game["not_counted"]) == (False, True)
    assert owner.call("GET", f"/sets/{shared['id']}/games/{game['key']}").status_code == 409
    player.do("/concede")
    assert [each["has_record"] for each in games(owner, shared)] == [True] * (2 if again == "rematch" else 1)


def test_a_game_that_is_taken_back_after_its_end_is_running_again(served, shared):
    server, owner = served
    ada = table_of(server, shared, ["human", "bot:random"]).sit(0)
    play_out([ada])
    (game,) = games(owner, shared)
    ada.do("/take-back", ticket=ada.look()["undoable"]["ticket"])
    assert (ada.look()["over"], games(owner, shared)) == (False, [])
    assert owner.call("GET", f"/sets/{shared['id']}/games/{game['key']}").status_code == 404
    ada.do("/concede")
    assert "practice" in games(owner, shared)[0]["not_counted"]


def test_games_come_in_pages_and_a_rematch_keeps_its_set_and_its_decks_names(served, shared, monkeypatch):
    server, owner = served
    monkeypatch.setattr(limits, "TABLES_PER_PAGE", 1)
    ada = table_of(server, shared, ["human", "bot:random"], deck_names=["Mine"]).sit(0)
    ada.do("/concede")
    ada.at(ada.do("/rematch")["id"]).sit(0).do("/concede")
    path, found = f"/sets/{shared['id']}/games", []
    page = owner.read(path)
    while page["before"]:
        found += page["games"]
        page = owner.read(f"{path}?before={page['before']}")
    assert [game["players"][0]["deck"] for game in found] == ["Mine", "Mine"]
    assert found[0]["ended"] > found[1]["ended"]


def test_with_house_rules_the_host_reads_the_answers(served):
    server, _ = served
    host = server.host_table("human", "human", track=3, hand=5)
    ada, bo = host.sit(0), Client(server.http, host.table).sit(1, "Bo")
    play_out([ada, bo])
    bo.do("/feedback", **ANSWERS)
    assert ada.look()["feedback"] == {"reader": "host", "answered": False, "received": 1}
    assert ada.get("/feedback").json() == {"seats": [{"name": "Bo", "answers": ANSWERS}]}
    assert (bo.look()["feedback"]["received"], bo.get("/feedback").status_code) == (None, 403)
    assert server.seat_people()[0].look()["feedback"] is None


def test_the_owners_report_has_names_and_comments_as_text(served, shared, monkeypatch):
    server, owner = served
    path = f"/sets/{shared['id']}/report"
    ada, bo = duel_of(server, shared, deck=deck_from(5), deck_name="Low Imps")
    ada.do("/concede")
    bo.do("/feedback", **ANSWERS)
    # The report is drawn at a low priority, so it waits for any other test that is running.
    monkeypatch.setattr(owner.http, "timeout", 2 * limits.JOB_SECONDS)
    html = owner.read(path)["html"]
    assert "Ada with Low Imps (conceded) and Bo with Low Imps 2" in html
    assert ("&lt;script&gt;alert(1)" in html, "<script" in html) == (True, False)
    assert "1 games" not in " ".join(re.sub("<.*?>", " ", html).split())
    monkeypatch.setattr(feedback, "has_extra", lambda _: False)
    assert 'without the extra "lab"' in owner.call("GET", path).json()["detail"]


@pytest.mark.slow
def test_a_hosts_report_reads_the_database_beside_its_server(url, tmp_path, capsys):
    out = tmp_path / "report"
    command = ["report", "--database", url, "--game", "devacurse", "--out", str(out), "--json"]
    with designer_at(url) as (server, owner):
        shared = share(owner)
        (ada, bo), (cy, _), _ = (duel_of(server, shared) for _ in range(3))
        assert main(command) == 2
        assert "no finished game of Devacurse" in capsys.readouterr().err
        ada.do("/chat", text="Between us")
        ada.do("/concede")
        bo.do("/feedback", **ANSWERS)
        cy.do("/concede")
        cy.do("/rematch", same_deal=True)
        assert main([*command, "--set", f"http://127.0.0.1/sets/{shared['id']}/2"]) == 2
        assert main([*command, "--set", f"{shared['id']}/1"]) == 0
        assert json.loads(capsys.readouterr().out)["games"] == 1
        (record,) = out.glob("records/*.json")
        assert json.loads(record.read_text()) == ada.get("/record").json()
    seats = pl.read_parquet(out / "seats.parquet")
    assert seats.select("player", "deck").rows() == [("Ada", "Low Imps"), ("Bo", "High Imps")]
    with (out / "comments.csv").open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    assert (row["player"], row["balance"], row["comment"]) == ("Bo", "'=1+1;'=2\n'@A1", MARKUP)
    html = (out / "report.html").read_text("utf-8")
    assert ("Between us" in html, "<script" in html, "still being played" in html) == (False, False, True)


def test_todays_deal_is_kept_back_until_tomorrow(database, monkeypatch):
    with designer_at(database) as (server, _):
        monkeypatch.setattr(solo_tables, "DAILY_BOT", "random")
        opened = server.http.post("/api/games/dark-trickery/daily", json={"name": "Ada"}).json()
        play_out([Client(server.http, opened["id"], opened["token"])])
    (game,) = games_in(f"sqlite:///{database}", "dark-trickery", None, None, None)
    assert game.record is None
    monkeypatch.setattr(finished_games, "today", lambda: "2999-01-01")
    (game,) = games_in(f"sqlite:///{database}", "dark-trickery", None, None, None)
    assert grimdeck.load(game.record).over
