import json
import sys
from pathlib import Path

import pytest

import grimdeck
from tests.cli.terminal import TO_THE_END


def test_a_run_with_an_outside_bot_is_the_same_on_any_workers(terminal, site):
    site.install("theirs", "bot", {"eager": "their_bots:first"})
    command = ("simulate", "dark-trickery", "--bots", "eager,their_bots:lucky", "--games", "4", "--json")
    alone, shared = (terminal.run(*command, "--workers", workers).out for workers in "12")
    assert alone == shared
    assert [bot["name"] for bot in json.loads(alone)["bots"]] == ["eager", "their_bots:lucky"]


def test_a_person_plays_with_an_outside_bot(terminal, site):
    command = ("play", "dark-trickery", "--bots", "their_bots:lucky", "--seed", "1", "--save", "game.json")
    assert terminal.run(*command, typing=TO_THE_END).status == 0
    assert grimdeck.load(json.loads((terminal.folder / "game.json").read_text())).over


@pytest.mark.parametrize("command", [("play",), ("simulate", "--workers=1"), ("simulate", "--workers=2")])
@pytest.mark.slow
def test_an_illegal_move_is_reported_with_a_record_that_repeats_it(terminal, site, command):
    result = terminal.run(*command, "dark-trickery", "--bots", "their_bots:cheat", typing=TO_THE_END)
    *_, fault, where, again = result.err.splitlines()
    assert result.status == 2
    assert fault.startswith("The bot their_bots:cheat failed in seat")
    assert any(where.endswith(str(path)) for path in terminal.kept_games())
    with pytest.raises(grimdeck.BotError) as repeated:
        eval(again.partition(":  ")[2], {"grimdeck": grimdeck, "json": json})
    assert str(repeated.value) == fault


def test_a_folder_cannot_make_a_record_import_code_unasked(terminal, site):
    run = ("dark-trickery", "--bots", "their_bots:lucky", "--games", "40", "--workers=1", "--skill=none")
    assert terminal.run("simulate", *run, "--out", "run").status == 0
    unsaved = next(n for n in range(40) if not (terminal.folder / f"run/records/game-{n}.json").exists())
    assert "their_bots:lucky" in terminal.run("record", "run", str(unsaved)).refusal()
    assert grimdeck.load(json.loads(terminal.run("record", "run", str(unsaved), "--trust-bots").out)).over


@pytest.mark.parametrize(("bots", "skill"), [("their_bots:lucky", "none"), ("random", "their_bots:lucky")])
@pytest.mark.slow
def test_an_edited_bot_does_not_get_its_old_results(terminal, site, bots, skill):
    run = ("dark-trickery", "--bots", bots, "--games", "20", "--workers=1", "--skill", skill)
    assert terminal.run("simulate", *run, "--out", "run").status == 0
    source = Path(sys.modules["their_bots"].__file__)
    source.write_text(source.read_text() + "# Better now.\n")
    assert "differs in its bot code" in terminal.run("simulate", *run, "--out", "run").refusal()
