import sys

import pytest

import grimdeck
from grimdeck.match.registry import all_games, game_names
from tests.conformance.games import finished
from tests.our_games import GAME_NAMES

VARIANTS = """
from grimdeck.authoring import Choice, OneOf
from oh_hell.game import OhHell

class Crowded(OhHell):
    name, max_players = "crowded", 30

class Untitled(OhHell):
    name, title = "untitled", None

class Numbered(OhHell):
    name, options = "numbered", (OneOf("packs", "Packs", "", None, [Choice(1, "One")]),)

class Old(OhHell):
    name = "mended"

class Careless(Old):
    rules_version = 2

    def begin(self, players, rules, chance, log):
        chance.below(2)
        return super().begin(players, rules, chance, log)

class Mended(Careless):
    def as_of(self, rules_version):
        return Old()
"""


def test_a_game_is_listed_without_being_imported(oh_hell):
    assert game_names() == [*GAME_NAMES, "oh-hell"]
    assert "oh_hell" not in sys.modules
    with pytest.raises(grimdeck.SetupError, match="Did you mean oh-hell"):
        grimdeck.start("o-hell")


@pytest.mark.parametrize(
    ("name", "target", "cause"),
    [
        ("lost", "nowhere:GAME", "No module named 'nowhere'"),
        ("number", "oh_hell.deal:CARDS", "must be a grimdeck.authoring.Game, not 52"),
        ("unfinished", "grimdeck.authoring:Game", "abstract"),
        ("alias", "oh_hell.game:OhHell", "calls itself 'oh-hell'"),
        ("crowded", "variants:Crowded", "max_players must be a whole number from 1 to 12"),
        ("numbered", "variants:Numbered", "option packs must be given in text"),
        ("untitled", "variants:Untitled", "title must be text"),
    ],
)
def test_one_that_fails_to_load_is_named_and_the_rest_work(oh_hell, site, caplog, name, target, cause):
    site.write("variants", VARIANTS)
    site.install("theirs", "game", {name: target})
    assert [game.name for game in all_games()] == [*GAME_NAMES, "oh-hell"]
    with pytest.raises(grimdeck.SetupError, match=f"The game {name} cannot be loaded.*{cause}") as refusal:
        grimdeck.start(name)
    assert caplog.messages == [str(refusal.value)]


def test_one_that_fails_is_not_imported_again_for_each_request(site, capsys):
    site.write("broken", "print('imported'); 1 / 0")
    site.install("theirs", "game", {"broken": "broken:GAME"})
    for _ in range(2):
        with pytest.raises(grimdeck.SetupError, match="ZeroDivisionError"):
            grimdeck.start("broken")
    assert capsys.readouterr().out == "imported\n"


def test_none_takes_the_place_of_ours(oh_hell, site, caplog):
    site.install("theirs", "game", {"deabolik": "oh_hell.game:OhHell"})
    assert [game.title for game in all_games()].count("Deabolik") == 1
    assert caplog.messages == ["oh_hell.game:OhHell is ignored: grimdeck has its own game named deabolik."]


def old_record():
    return finished(grimdeck.start("oh-hell", seed=1), 1).record() | {"game": "mended"}


def test_an_old_record_replays_by_the_rules_of_its_time(oh_hell, site):
    site.write("variants", VARIANTS)
    site.install("theirs", "game", {"mended": "variants:Mended"})
    assert grimdeck.start("mended").record()["rules"] == 2
    assert grimdeck.load(old_record()).record() == old_record()
    with pytest.raises(grimdeck.RecordError, match="Upgrade theirs"):
        grimdeck.load(old_record() | {"rules": 3})


def test_it_is_never_replayed_by_other_rules(oh_hell, site):
    site.write("variants", VARIANTS)
    site.install("theirs", "game", {"mended": "variants:Careless"})
    with pytest.raises(grimdeck.RecordError, match="no longer has version 1 of its rules"):
        grimdeck.load(old_record())
