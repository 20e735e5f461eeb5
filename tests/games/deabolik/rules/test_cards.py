"""What follows from the cards' classes."""

import pytest

import grimdeck
from grimdeck.games.deabolik.rules.cards import CARD_NUMBERS, DEFINITIONS, DEVIL_NAMES, EVENT_NAMES, SPELLS
from grimdeck.games.deabolik.rules.steps import CardQuestion
from grimdeck.games.deabolik.rules.uniques.events import QUARREL
from grimdeck.match.registry import find_game
from tests.games.deabolik.table import Table


def test_cards_keep_the_numbers_that_shuffles_and_observations_rest_on():
    numbers = {"horde-6": 0, "crystal-ball": 5, "double-cross": 10, "bury": 16, "vortex-of-magic": 24}
    assert {name: CARD_NUMBERS[name] for name in numbers} == numbers
    assert (DEVIL_NAMES[0], DEVIL_NAMES[5]) == ("lilith", "asmodeus")
    assert (EVENT_NAMES[0], EVENT_NAMES[5]) == ("drunken-agreement", "world-war")


def test_powers_and_year_events_are_listed_in_the_order_of_their_rules():
    for names in (DEVIL_NAMES, EVENT_NAMES):
        assert [each.number for each in DEFINITIONS if each.name in names] == list(range(len(names)))


def test_a_record_from_before_a_card_replays_without_it(monkeypatch):
    game = find_game("deabolik")
    without = grimdeck.start("deabolik", seed=1, options={"without": ["quarrel"]})
    record = grimdeck.start("deabolik", seed=1).record()
    monkeypatch.setattr(QUARREL, "since", game.rules_version + 1)
    monkeypatch.setattr(game, "rules_version", QUARREL.since)

    old = grimdeck.load(record)
    assert old.position() == without.position()
    assert old.record() == record
    assert "quarrel" in grimdeck.start("deabolik").position()["unique_deck"]


@pytest.mark.parametrize("question", CardQuestion.__subclasses__())
def test_a_cards_question_has_its_words(question):
    [card] = [card for card in DEFINITIONS if card.rule == question.rule]
    assert question.asked_to
    assert question().kind() in card.prompts


@pytest.mark.parametrize("spell", SPELLS, ids=lambda spell: spell.name)
def test_every_cast_that_is_offered_can_be_played(spell):
    tables = ["wand-of-might", "staff-of-undead 7", ""]
    table = Table(spell.name, "8", "9", tables=tables, event="elder-wisdom").play_to("uniques", 0)
    casts = [move for move in table.match.legal_moves(0) if move.startswith("cast")]
    assert casts or spell.name == "double-cross"
    for cast in casts:
        match = table.match.clone()
        match.play(0, cast)
        assert spell.name not in match.position()["hands"][0]


def test_a_mark_shows_on_both_devils_binds_in_a_sample_and_ends_with_the_year():
    table = Table("quarrel", "", "").play("cast quarrel 1 2")
    assert [devil["marks"] for devil in table.match.view(None)["devils"]] == [
        [],
        [{"card": "quarrel", "label": "At odds with", "other": 2}],
        [{"card": "quarrel", "label": "At odds with", "other": 1}],
    ]
    assert table.trading(1).match.sample(1, seed=1).legal_moves(1) == ["offer 0", "done"]
    assert not any(devil["marks"] for devil in table.play_to("uniques", year=2).match.view(None)["devils"])
