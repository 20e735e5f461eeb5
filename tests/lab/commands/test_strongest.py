from collections import Counter
from random import Random

import pytest

from grimdeck import lab
from grimdeck.engine.errors import SetupError
from grimdeck.games.devacurse.sheets.workshop import WORKSHOP
from grimdeck.lab.commands.strongest import plan_deck_search
from grimdeck.lab.runs.folder import FolderError
from grimdeck.lab.variations.config import RunConfig
from grimdeck.lab.variations.deck_search import Candidate, DeckSearch
from tests.lab.planted import FAIR_SHEET, GIANT, SHEET, WITHOUT_GIANT

PLANTED = {
    "target": "strongest",
    "options": {"cards": {"only": SHEET}, "life": 8},
    "deck": {"mine": WITHOUT_GIANT},
    "field": {"clerks": WITHOUT_GIANT},
    "bots": "random",
    "workers": 1,
}


def test_the_search_keeps_the_better_deck_and_takes_its_better_cards():
    worth = {f"{kind}{n}": n / 200 for kind in "ab" for n in range(10)}
    pools = {kind: [card for card in worth if card[0] == kind] for kind in "ab"}
    starts = {kind: Counter(pool[:4] * 3) for kind, pool in pools.items()}
    search = DeckSearch(
        [Candidate(kind, starts[kind], starts[kind], pools[kind]) for kind in "ab"], "r", 3, 1
    )
    luck = Random(1)

    def win(variant):
        rate = sum(map(worth.get, variant.deck.elements())) + 0.3 * (variant.candidate.name == "b")
        return float(luck.random() < rate)

    for trial in range(12):
        search.learn([(each, "r", win(each)) for each in search.variants(300)], 2 if trial < 3 else 1)
    (best,) = search.candidates
    assert (best.name, best.deck.total(), max(best.deck.values())) == ("b", 12, 3)
    assert sum(int(card[1]) >= 5 for card in best.deck.elements()) >= 10


@pytest.mark.slow
def test_a_planted_card_is_found_and_the_list_can_be_played(tmp_path):
    found = lab.tune("devacurse", **PLANTED, games=120, trials=3, confirm=200, out=tmp_path / "out")
    assert (found.deck[GIANT], sum(found.deck.values())) == (3, 42)
    assert found.findings[1].startswith("Does it beat everything?: It clearly beats every deck")
    assert found.trials["leader"].to_list() == ["mine"] * 3
    written = (tmp_path / "out" / "strongest-deck.txt").read_text("utf-8")
    assert sum(WORKSHOP.read_deck(written, WORKSHOP.check_rows(SHEET)).values()) == 42
    assert GIANT not in (tmp_path / "out" / "report.html").read_text("utf-8")
    again = lab.tune("devacurse", **PLANTED, games=120, trials=3, confirm=200, out=tmp_path / "out")
    assert again.findings == found.findings


def test_a_folder_is_refused_at_once_if_a_card_outside_every_deck_has_changed(tmp_path):
    search = PLANTED | {"games": 20, "trials": 2, "out": tmp_path}
    lab.tune("devacurse", **search)
    files = sorted(tmp_path.rglob("*"))
    with pytest.raises(FolderError, match="differs in its set-ups"):
        lab.tune("devacurse", **search | {"options": {"cards": {"only": FAIR_SHEET}, "life": 8}})
    assert sorted(tmp_path.rglob("*")) == files


def test_with_no_deck_it_starts_from_the_field_and_from_every_other_pair_of_elements():
    config = RunConfig("devacurse", "easy", 100, 0, field="all-starters")
    plan = plan_deck_search(config, vary=None, cards=None, trials=5, confirm=None, tolerance=None)
    built = ["earth-fire", "earth-wind", "fire-water", "metal-water", "metal-wind"]
    assert list(plan.starts) == [each.name for each in WORKSHOP.starters()] + [f"built {n}" for n in built]


def test_a_starting_deck_that_is_in_the_field_stays_a_rival():
    config = RunConfig("devacurse", "easy", 100, 0, deck="fire", field="fire")
    plan = plan_deck_search(config, None, (), 5, None, None)
    assert (list(plan.starts), list(plan.rivals)) == (["fire"], ["fire"])


@pytest.mark.parametrize(
    ("game", "more", "fault"),
    [
        ("deabolik", {}, "has no decks"),
        ("devacurse", {"vary": "life=5..9"}, "changes only a deck"),
        ("devacurse", {"tolerance": 0}, "changes only a deck"),
        ("devacurse", {"trials": 1}, "number of trials"),
    ],
)
def test_what_cannot_be_searched_is_refused(game, more, fault):
    with pytest.raises(SetupError, match=fault):
        lab.tune(game, target="strongest", **more)
