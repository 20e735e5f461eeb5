import functools
import sys

import pytest

import grimdeck
from grimdeck.bots.registry import bot_names, check_bot, installed_bots


def test_an_installed_bot_is_listed_without_being_imported(site):
    site.install("theirs", "bot", {"eager": "their_bots:first"})
    assert bot_names() == ["random", "easy", "normal", "strong", "eager"]
    assert "their_bots" not in sys.modules
    assert check_bot("eager") == "eager"


def test_a_module_is_found_in_the_working_folder(site, tmp_path, monkeypatch):
    (tmp_path / "beside_me.py").write_text("def bot(turn): return turn.legal_moves[0]")
    monkeypatch.chdir(tmp_path)
    assert check_bot("beside_me:bot") == "beside_me:bot"


def test_a_function_is_named_for_other_processes_if_they_can_find_it(site):
    import their_bots

    assert check_bot(their_bots.first) == "their_bots:first"
    wrapper = functools.wraps(their_bots.first)(lambda turn: turn.legal_moves[-1])
    for nameless in (lambda turn: "", their_bots.Duellist(), their_bots.Duellist().__call__, wrapper):
        with pytest.raises(grimdeck.SetupError, match="Other processes cannot find"):
            check_bot(nameless)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("eger", "Did you mean eager?"),
        ("nowhere:bot", "nowhere:bot cannot be loaded. ModuleNotFoundError: No module named 'nowhere'"),
        ("their_bots:last", "has no attribute 'last'"),
        ("their_bots:random", "A bot is a function from a Turn to a move"),
        ("their_bots.py/:first", "Write it as module:name"),
        ("their_bots:", "Write it as module:name"),
        ("broken:bot", "ZeroDivisionError: division by zero (broken.py, line 2)"),
        ("quitter:bot", "SystemExit: 3"),
        ("their_bots:Duellist", "plays devacurse, not deabolik"),
    ],
)
def test_a_bot_that_cannot_be_used_is_named_with_the_cause(site, name, cause):
    site.install("theirs", "bot", {"eager": "their_bots:first"})
    site.write("broken", "\n1 / 0")
    site.write("quitter", "raise SystemExit(3)")
    with pytest.raises(grimdeck.SetupError) as refusal:
        check_bot(name, "deabolik")
    assert cause in str(refusal.value)


def test_those_that_fail_to_load_are_named_and_the_rest_work(site, caplog):
    points = {"broken": "nowhere:bot", "easy": "their_bots:cheat", "eager": "their_bots:first"}
    site.install("theirs", "bot", points | {"twin": "their_bots:first"})
    site.install("others", "bot", {"twin": "their_bots:lucky"})
    assert [bot.name for bot in installed_bots()] == ["eager"]
    assert caplog.messages == [
        "The bot broken cannot be loaded. ModuleNotFoundError: No module named 'nowhere'",
        "The bot easy cannot be loaded. grimdeck has its own bot of that name.",
        "The bot twin cannot be loaded. Its name is claimed by their_bots:first and their_bots:lucky.",
    ]
    match = grimdeck.start("dark-trickery", seed=1)
    assert grimdeck.suggest(match, seat := match.waiting_on()[0], "easy") in match.legal_moves(seat)
