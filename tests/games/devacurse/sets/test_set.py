"""What the first set as a whole promises."""

import re
from collections import Counter
from importlib import import_module

import pytest

from grimdeck.games.devacurse.rules.constants import BASIC_SKILLS, ELEMENT_NAMES, SKILL_NAMES, TYPE_NAMES
from grimdeck.games.devacurse.rules.effects import triggers
from grimdeck.games.devacurse.rules.effects.parser import read_effect
from grimdeck.games.devacurse.rules.effects.verbs.registry import VERBS
from grimdeck.games.devacurse.sheets.workshop import WORKSHOP
from grimdeck.sheets.model import slug_of
from tests.games.devacurse.sets.trial import ROWS

ABILITIES = {name: read_effect(row["effect"], TYPE_NAMES.index(row["type"])) for name, row in ROWS.items()}
BASIC_VERBS = """
    deal_damage heal_damage destroy return_to_hand give deplete prompt poison gain_life draw_cards
    discard_cards make_blessings recover has_boost
"""
DEEDS = {
    triggers.WHEN_CALLED: "call",
    triggers.WHEN_UNVEILED: "unveil",
    triggers.WHEN_SACRIFICED: "sacrifice",
    triggers.WHEN_IT_FALLS: "fall",
    triggers.WHEN_IT_ATTACKS: "attack",
    triggers.EACH_SPIRAL: "wait",
    triggers.WHEN_PAID: "use",
    triggers.WHILE_IN_PLAY: "call",
}


def abilities_of(names):
    return [ability for name in names for ability in ABILITIES[name]]


def effects_of(names):
    return [effect for ability in abilities_of(names) for effect in (*ability.effects, *ability.standing)]


def names_in(element):
    return [name for name, row in ROWS.items() if row["element"] == element]


def answers_a_hero(name):
    """It can hit an enemy hero with something that damages, destroys or returns it."""
    return re.search(
        r"(?i)(damage to|destroy|return) an? (depleted )?(enemy )?soldier or hero", ROWS[name]["effect"]
    )


def test_there_are_a_hundred_cards_and_sixty_with_an_effect():
    assert len(ROWS) >= 100
    assert sum(map(bool, ABILITIES.values())) >= 60


@pytest.mark.parametrize("element", ELEMENT_NAMES)
def test_an_element_has_twenty_cards_of_every_type_with_two_heroes(element):
    types = Counter(ROWS[name]["type"] for name in names_in(element))
    assert types.total() >= 20
    assert set(types) == set(TYPE_NAMES)
    assert types["hero"] == 2


@pytest.mark.parametrize("element", ELEMENT_NAMES)
def test_an_element_rewards_closed_prayers_and_sacrifices(element):
    counts = Counter(ability.trigger for ability in abilities_of(names_in(element)))
    assert counts[triggers.WHEN_UNVEILED] >= 2
    assert counts[triggers.WHEN_SACRIFICED] >= 3


def test_every_card_of_both_sets_has_an_emblem_and_a_flavour_of_its_own():
    for column in ("art", "flavour"):
        assert len({row[column] for row in WORKSHOP.our_rows()} - {""}) == len(WORKSHOP.our_rows())


def test_every_text_of_both_sets_fits_on_a_card():
    rows = WORKSHOP.our_rows()
    assert [row["name"] for row in rows if len(row["effect"]) > 110 or len(row["flavour"]) > 60] == []


def test_every_basic_effect_trigger_and_skill_is_used():
    assert set(map(type, effects_of(ROWS))) == {VERBS[name] for name in BASIC_VERBS.split()}
    assert {ability.trigger for ability in abilities_of(ROWS)} == set(DEEDS)
    assert {skill for row in ROWS.values() for skill in row["skills"].split()} == set(
        SKILL_NAMES[:BASIC_SKILLS]
    )
    assert any("poison an enemy prayer" in row["effect"] for row in ROWS.values())


def test_only_small_soldiers_drain():
    for row in ROWS.values():
        assert "drain" not in row["effect"]
        assert "drain" not in row["skills"] or (row["type"] == "soldier" and int(row["power"]) <= 2)


@pytest.mark.parametrize("element", ELEMENT_NAMES)
def test_every_ability_has_a_trial(element):
    trials = import_module(f"tests.games.devacurse.sets.test_{element}").TRIALS
    wanted = {(name, DEEDS[ability.trigger]) for name in names_in(element) for ability in ABILITIES[name]}
    assert {(trial.card, trial.deed) for trial in trials} == wanted


def test_each_element_has_a_starter_of_forty_cards_with_answers_to_heroes():
    starters = [starter for starter in WORKSHOP.starters() if not starter.advanced]
    assert [starter.name for starter in starters] == ELEMENT_NAMES
    for starter in starters:
        names = [name for name in names_in(starter.name) for _ in range(starter.cards.get(slug_of(name), 0))]
        assert len(names) == sum(starter.cards.values()) == 40
        assert len(list(filter(answers_a_hero, names))) >= 2
