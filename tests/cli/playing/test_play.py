"""Keeping a game and taking it up again."""

import io
import json
import shlex
import signal

import pytest

import grimdeck
from tests.cli.terminal import TO_THE_END

PLAY = ("play", "dark-trickery", "--seed", "7", "--bots", "random", "--option", "track=4")


class Keyboard(io.StringIO):
    """Answers 1 to the first question, and at the second does something else."""

    def __init__(self, then):
        super().__init__("1\n")
        self._then = then

    def readline(self):
        return super().readline() or self._then()


def press_ctrl_c():
    raise KeyboardInterrupt


def shut_down():
    assert signal.getsignal(signal.SIGTERM) != signal.SIG_DFL
    signal.raise_signal(signal.SIGTERM)


def moves_in(path):
    return json.loads(path.read_text())["moves"]


@pytest.mark.parametrize(
    ("typing", "status"),
    [(["1", "quit", "1"], 0), (["1"], 0), (Keyboard(press_ctrl_c), 130)],
    ids=["quit", "end of input", "ctrl-c"],
)
def test_leaving_keeps_the_game_and_the_printed_command_goes_on_with_it(terminal, typing, status):
    left = terminal.run(*PLAY, typing=typing)
    assert left.status == status
    (kept,) = terminal.kept_games()
    assert [seat for seat, _ in moves_in(kept)].count(0) == 1

    terminal.run(*shlex.split(left.err.partition("To go on:  grimdeck")[2]), typing=TO_THE_END)
    terminal.run(*PLAY, "--save", "unbroken.json", typing=TO_THE_END)
    assert moves_in(kept) == moves_in(terminal.folder / "unbroken.json")
    assert grimdeck.load(json.loads(kept.read_text())).over


def test_a_shutdown_keeps_the_game_even_if_the_signal_comes_again_during_the_write(terminal, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: shut_down())
    with pytest.raises(SystemExit):
        terminal.run(*PLAY, typing=Keyboard(shut_down))
    (kept,) = terminal.kept_games()
    assert moves_in(kept)


def test_two_games_left_at_once_get_a_file_each(terminal):
    terminal.run(*PLAY)
    terminal.run(*PLAY)
    assert len(terminal.kept_games()) == 2


def test_save_is_written_after_every_move(terminal):
    seen = []

    def look():
        seen.extend(moves_in(terminal.folder / "game.json"))
        return "quit"

    terminal.run(*PLAY, "--save", "game.json", typing=Keyboard(look))
    assert seen == moves_in(terminal.folder / "game.json") != []
    assert [path.name for path in terminal.folder.iterdir()] == ["game.json"]


def test_save_never_overwrites_a_file(terminal):
    (terminal.folder / "my notes").write_text("mine")
    assert "--resume 'my notes'" in terminal.run(*PLAY, "--save", "my notes").refusal()
    assert (terminal.folder / "my notes").read_text() == "mine"


@pytest.mark.parametrize("file", ["nowhere/game.json", ".", "x" * 300])
def test_a_save_that_cannot_be_written_is_refused_before_the_first_card(terminal, file):
    assert "cannot be saved" in terminal.run(*PLAY, "--save", file).refusal()


def test_a_game_whose_file_is_lost_goes_to_the_data_folder(terminal):
    (terminal.folder / "stick").mkdir()

    def pull_the_stick():
        (terminal.folder / "stick").rename("elsewhere")
        return "1"

    result = terminal.run(*PLAY, "--save", "stick/game.json", typing=Keyboard(pull_the_stick))
    (kept,) = terminal.kept_games()
    assert result.status == 2
    assert str(kept) in result.err
    assert [seat for seat, _ in moves_in(kept)].count(0) == 2


def test_resuming_into_another_file_leaves_the_first_alone(terminal):
    terminal.run(*PLAY, "--save", "first.json")
    before = moves_in(terminal.folder / "first.json")
    terminal.run("play", "--resume", "first.json", "--save", "second.json", "--bots", "easy", typing=["1"])
    assert moves_in(terminal.folder / "first.json") == before
    assert len(moves_in(terminal.folder / "second.json")) > len(before)


def test_save_may_name_the_file_being_resumed(terminal):
    terminal.run(*PLAY, "--save", "game.json")
    assert terminal.run("play", "--resume", "game.json", "--save", "./game.json").status == 0


def test_resuming_what_is_not_a_record_leaves_it_alone(terminal):
    (terminal.folder / "notes").write_text("{}")
    terminal.run("play", "--resume", "notes").refusal()
    assert (terminal.folder / "notes").read_text() == "{}"
