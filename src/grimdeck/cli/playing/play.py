"""`grimdeck play`: starts or resumes a game, and saves it however the session ends."""

from pathlib import Path

import grimdeck
from grimdeck import Match
from grimdeck.bots import check_bot
from grimdeck.cli.console import print_message, warn_if_interpreted
from grimdeck.cli.playing.session import TerminalSession
from grimdeck.cli.playing.signals import run_on_exit
from grimdeck.cli.saves import SaveError, as_typed, open_record, save_again, save_as_new, save_in_data_folder
from grimdeck.engine.errors import SetupError
from grimdeck.match.registry import find_game


def play_new(
    game: str, players: int | None, seed: int | None, options: list[str], bot: str, save: Path | None
) -> None:
    check_bot(bot, find_game(game).name)
    match = grimdeck.start(game, players=players, seed=seed, options=find_game(game).read_options(options))
    if save:
        save_as_new(save, match.record())
    _run_session(match, bot, save)


def play_saved(resume: Path, game: str | None, bot: str, save: Path | None) -> None:
    match = grimdeck.load(open_record(resume))
    check_bot(bot, match.game)
    if game is not None and find_game(game).name != match.game:
        raise SetupError(f"{resume} holds a game of {match.game}, not {game}.")
    if save and not (save.exists() and save.samefile(resume)):
        save_as_new(save, match.record())
    elif not match.over:
        save_again(resume, match.record())
    _run_session(match, bot, save or resume)


def _run_session(match: Match, bot: str, save: Path | None) -> None:
    def after_move() -> None:
        if save:
            save_again(save, match.record())

    def save_if_unfinished() -> None:
        if not match.over:
            path = _save_somewhere(match, save)
            print_message("")
            print_message(
                f"The game is saved. To go on:  grimdeck play --resume {as_typed(path)} --bots {bot}"
            )

    warn_if_interpreted()
    with run_on_exit(save_if_unfinished):
        TerminalSession(match, bot, after_move).play()
    if match.over and save:
        print_message(f"To see it again with all cards shown:  grimdeck replay {as_typed(save)}")


def _save_somewhere(match: Match, save: Path | None) -> Path:
    if save:
        try:
            save_again(save, match.record())
        except SaveError:
            print_message(f"{save} can no longer be written, so the game goes to your data folder.", "yellow")
        else:
            return save
    return save_in_data_folder(match.game, match.record())
