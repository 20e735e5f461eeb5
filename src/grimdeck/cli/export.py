"""`grimdeck export`: bots' games as arrays to learn from."""

from pathlib import Path

from grimdeck.cli.console import print_message
from grimdeck.cli.progress import executor_with_progress
from grimdeck.extras import needing
from grimdeck.match.registry import find_game


def export_self_play(
    game: str,
    players: int | None,
    options: list[str],
    bots: str,
    games: int,
    seed: int,
    out: Path,
    workers: int | None,
) -> None:
    with needing("research"):
        from grimdeck.research.codec import Codec
        from grimdeck.research.self_play import plan_export

    codec = Codec(game, players, find_game(game).read_options(options))
    export = plan_export(codec, [name.strip() for name in bots.split(",")], games, seed, out)
    with executor_with_progress(
        workers, None, export.bots, out, f"Each whole part is kept in {out}."
    ) as executor:
        executor.progress.expect(games)
        decisions = export.write(executor.map_chunks(export.play, [range(games)]))
    print_message(f"Wrote {decisions:,} decisions to {out}.")
