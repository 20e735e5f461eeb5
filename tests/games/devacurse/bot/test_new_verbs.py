"""The bots play verbs that they have never met, since they only try a move and judge what came of it."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from grimdeck.engine.build import COMPILED
from grimdeck.engine.chance import FOR_BOTS, seeded
from grimdeck.games.devacurse.bot.heuristic import HEURISTIC
from grimdeck.games.devacurse.rules.constants import SOLDIER
from grimdeck.games.devacurse.rules.effects.verbs.on_cards import Deplete
from grimdeck.games.devacurse.rules.effects.verbs.on_players import GainLife
from tests.games.devacurse.table import Table, card

ROOT = Path(__file__).parents[4]

interpreted = pytest.mark.skipif(COMPILED, reason="A compiled verb cannot be given another meaning.")


def choice_at(table):
    duel = table.match.state()
    return duel.spell(HEURISTIC.choose(duel, duel.to_move(), seeded(0, FOR_BOTS)))


def swap_lives(effect, duel, activation):
    first, second = duel.sides
    first.life, second.life = second.life, first.life


def copy_soldier(effect, duel, activation, piece, amount):
    duel.put_in_play(duel.sides[piece.seat], piece.card, SOLDIER)


@interpreted
@pytest.mark.parametrize(("life", "answer"), [((6, 20), "call mirror"), ((20, 6), "done")])
def test_lives_are_swapped_only_from_behind(monkeypatch, life, answer):
    monkeypatch.setattr(GainLife, "resolve", swap_lives)
    mirror = card("Mirror", "Gain 17 life.", "incantation")
    assert choice_at(Table(mirror, hands="mirror", life=life)) == answer


@interpreted
def test_a_copy_is_made_of_the_best_friendly_soldier(monkeypatch):
    monkeypatch.setattr(Deplete, "act_on", copy_soldier)
    twin = card("Twin", "Deplete a soldier.", "incantation", element="wind")
    table = Table(twin, hands="twin", fields=("page giant", "giant"))
    assert choice_at(table) == "call twin own soldier 1"


@pytest.mark.skipif(not COMPILED, reason="The tests above have just run.")
@pytest.mark.slow
def test_the_tests_above_pass_on_the_source():
    command = [sys.executable, "-m", "pytest", "-q", __file__]
    subprocess.run(
        command, cwd=ROOT, env=os.environ | {"PYTHONPATH": str(ROOT / "src")}, timeout=300, check=True
    )
