import pytest

from grimdeck.games.devacurse.sheets.workshop import WORKSHOP
from grimdeck.sheets.model import MAX_FILE_BYTES
from grimdeck.sheets.text import caveat
from tests.games.devacurse.sheets.test_samples import SAMPLES
from tests.server.sample_sheet import ROWS, csv_of, imp

GAME = "/api/games/devacurse"


def test_a_game_with_decks_gives_its_cards_and_starters(server):
    games = server.http.get("/api/games").json()["games"]
    assert [game["name"] for game in games if game["workshop"]] == ["devacurse"]
    answer = server.http.get(f"{GAME}/cards").json()
    assert len(answer["cards"]) >= 100
    names = [starter["name"] for starter in answer["starters"]]
    assert (names[:5], len(names)) == (["earth", "fire", "metal", "water", "wind"], 10)
    assert answer["deck_limits"] == {"fewest": 40, "most": 60, "copies": 3}


@pytest.mark.parametrize("game", ["dark-trickery", "snap"])
def test_other_games_have_no_cards_to_check(server, game):
    assert server.http.get(f"/api/games/{game}/cards").status_code == 404
    assert server.http.post(f"/api/games/{game}/cards/check", content=csv_of(ROWS)).status_code == 404
    assert server.http.post(f"/api/games/{game}/deck/check", json={"text": ""}).status_code == 404


def test_an_uploaded_sheet_comes_back_as_rows(server):
    assert server.http.post(f"{GAME}/cards/check", content=csv_of(ROWS)).json() == {"cards": ROWS}


@pytest.mark.parametrize("file", ["libreoffice.xlsx", "libreoffice.ods", "koi8.csv"])
def test_a_real_spreadsheets_file_comes_back_with_what_was_guessed(server, file):
    data = (SAMPLES / file).read_bytes()
    answer = server.http.post(f"{GAME}/cards/check", content=data).json()
    assert (answer["cards"], answer.get("caveat")) == (WORKSHOP.read_sheet(data), caveat(data))


def test_every_fault_of_a_sheet_is_given_with_its_row(server):
    rows = [imp(0), *(imp(number, element="fier") for number in range(1, 151))]
    answer = server.http.post(f"{GAME}/cards/check", content=csv_of(rows))
    assert answer.status_code == 422
    assert "150 faults" in answer.json()["detail"]
    faults = answer.json()["faults"]
    assert [(fault["place"], fault["text"]) for fault in faults] == [(row, "fier") for row in range(3, 153)]
    assert "fire" in faults[0]["message"]


@pytest.mark.parametrize(
    ("content", "status"),
    [(b"", 422), (b"PK\x03\x04 broken", 422), (bytes(range(256)), 422), (b" " * (MAX_FILE_BYTES + 1), 413)],
    ids=["empty", "broken workbook", "binary", "too large"],
)
def test_a_file_that_is_no_sheet_is_refused(server, content, status):
    assert server.http.post(f"{GAME}/cards/check", content=content).status_code == status


def test_a_pasted_list_may_be_unfinished_but_not_misspelt(server):
    check = {"text": "2x Imp 01\nimp 02", "cards": ROWS}
    assert server.http.post(f"{GAME}/deck/check", json=check).json() == {"cards": {"imp-01": 2, "imp-02": 1}}
    faults = server.http.post(f"{GAME}/deck/check", json={"text": check["text"]}).json()["faults"]
    assert [fault["place"] for fault in faults] == [1, 2]


def test_a_deck_is_completed(server):
    def completed(text):
        return server.http.post(f"{GAME}/deck/complete", json={"text": text})

    cards = completed("# Mine\n2 Wick Imp").json()["cards"]
    assert (cards["wick-imp"], sum(cards.values())) == (2, 40)
    assert completed("2 Wack Imp").status_code == 422
