"""The suite passes a game that gives only what it must, and catches the usual mistakes."""

import inspect
import runpy
import shutil
from pathlib import Path

import pytest

import grimdeck
from grimdeck.bots.coaching.review import judge
from grimdeck.conformance import Conformance
from tests.outside import OH_HELL


def failures(suite, players):
    """The names of the tests that a game fails."""
    failed = []
    for name, test in inspect.getmembers(suite, inspect.ismethod):
        try:
            if name.startswith("test_"):
                test(players, *["easy"] * ("bot" in inspect.signature(test).parameters))
        except pytest.skip.Exception:
            pass
        except AssertionError:
            failed.append(name)
    return failed


@pytest.fixture
def morra(site):
    site.write("morra", (Path(__file__).parent / "small_games.py").read_text())
    site.install("theirs", "game", {"morra": "morra:Morra"})


@pytest.mark.parametrize("players", [1, 3])
def test_a_game_of_sealed_answers_in_one_file_passes(morra, players):
    class Suite(Conformance):
        game, few_secrets = "morra", True

    assert failures(Suite(), players) == []


def test_it_is_played_in_the_terminal(morra, terminal):
    played = terminal.run("play", "morra", typing=["help", "rules", "rules x1", "hint", "3", "3", "3"])
    assert played.status == 0
    assert played.out.count("They named [3, ") == 3


def test_a_review_gives_its_layout_one_name_a_seat(site):
    site.write("morra", (Path(__file__).parent / "small_games.py").read_text())
    site.install("theirs", "game", {"morra": "morra:LaidOutMorra"})
    assert judge(grimdeck.start("morra", players=2, seed=1), 0, "1").stage == "Round 1"


@pytest.mark.parametrize(
    ("module", "right", "wrong", "caught_by"),
    [
        ("view", "if viewer & only(seat) else", "if viewer else", "test_samples_fit_the_view"),
        ("state", "log.tell(only(seat),", "log.tell(EVERYONE,", "test_twin_games_look_the_same_to_a_seat"),
        ("state", "self.deal.clone()", "self.deal", "test_clones_are_independent_and_share_a_future"),
        (
            "state",
            "chance.shuffled(list(range(CARDS)))",
            "random.sample(range(52), 52)",
            "test_records_replay",
        ),
        ("game", '{"bid"}', '{"bid", "play"}', "test_what_may_be_taken_back_happens_alike_in_every_world"),
    ],
)
def test_a_mistake_is_caught(oh_hell, site, module, right, wrong, caught_by):
    (site.folder / "oh_hell").unlink()
    shutil.copytree(OH_HELL / "src/oh_hell", site.folder / "oh_hell")
    path = site.folder / f"oh_hell/{module}.py"
    assert right in path.read_text("utf-8")
    path.write_text("import random\n" + path.read_text("utf-8").replace(right, wrong), "utf-8")
    suite = runpy.run_path(OH_HELL / "tests/test_conformance.py")["TestOhHell"]()
    with pytest.raises((AssertionError, grimdeck.RecordError)):
        getattr(suite, caught_by)(4)


def test_it_may_bring_its_own_rules_of_thumb_board_and_words(site, terminal):
    site.write("morra", (Path(__file__).parent / "small_games.py").read_text())
    site.install("theirs", "game", {"morra": "morra:FullMorra"})

    class Suite(Conformance):
        game, few_secrets = "morra", True

    assert failures(Suite(), 2) == []
    assert {grimdeck.suggest(grimdeck.start("morra"), 0, "easy", seed) for seed in range(9)} == {"2"}
    played = terminal.run("play", "morra", "--bots", "easy", typing=["hint", "3", "3", "3"])
    assert played.out.count("They named [3, 2]") == 3
    assert all(words in played.out for words in ("TOTAL 5", "It adds 3.", "Name 2"))
