"""A run's finished chunks, so that it can be resumed. SQLite keeps each whole, and a second writer out."""

import shutil
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

import polars as pl

from grimdeck.lab.runs.folder import FolderError, atomic_path
from grimdeck.lab.runs.rows import TABLES

CHECKPOINT = "unfinished.sqlite"

_ROWS_A_BLOCK = 100_000
_CHUNKS_A_BLOCK = 500


class Checkpoint:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def missing(self, games: int) -> list[range]:
        gaps, reached = [], 0
        for start, stop in [
            *self._database.execute("SELECT start, stop FROM chunks ORDER BY start"),
            (games, games),
        ]:
            gaps.append(range(reached, start))
            reached = stop
        return [gap for gap in gaps if gap]

    def add(self, chunk: range, tables: Sequence[bytes]) -> None:
        self._database.execute(
            "INSERT INTO chunks VALUES (?, ?, ?, ?, ?)", (chunk.start, chunk.stop, *tables)
        )

    def write_tables(self, folder: Path) -> None:
        """In the games' order, a block at a time. The table of games comes last, and marks a finished run."""
        scratch = folder / "blocks.part"
        for table in reversed(TABLES):
            shutil.rmtree(scratch, ignore_errors=True)
            scratch.mkdir()
            blocks = []
            for number, block in enumerate(self._blocks(table)):
                blocks.append(scratch / f"{number}.parquet")
                block.write_parquet(blocks[-1], compression="lz4")
            with atomic_path(folder / f"{table}.parquet") as draft:
                whole = pl.concat([pl.scan_parquet(block, glob=False) for block in blocks], how="diagonal")
                whole.sink_parquet(draft, row_group_size=_ROWS_A_BLOCK)
        shutil.rmtree(scratch)

    def _blocks(self, table: str) -> Iterator[pl.DataFrame]:
        """A measure is null in the games that were played before their game had it."""
        frames, rows = [], 0
        for (content,) in self._database.execute(f"SELECT {table} FROM chunks ORDER BY start"):
            frames.append(pl.read_parquet(content))
            rows += frames[-1].height
            if rows >= _ROWS_A_BLOCK or len(frames) >= _CHUNKS_A_BLOCK:
                yield pl.concat(frames, how="diagonal", rechunk=True)
                frames, rows = [], 0
        if frames:
            yield pl.concat(frames, how="diagonal", rechunk=True)


@contextmanager
def open_checkpoint(folder: Path) -> Iterator[Checkpoint]:
    try:
        with closing(sqlite3.connect(folder / CHECKPOINT, timeout=0, isolation_level=None)) as database:
            database.executescript(
                "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
                "BEGIN EXCLUSIVE;"
                "CREATE TABLE IF NOT EXISTS chunks (start INTEGER PRIMARY KEY, stop, games, seats, cards);"
                "COMMIT;"
            )
            yield Checkpoint(database)
    except sqlite3.Error as error:
        if error.sqlite_errorname == "SQLITE_BUSY":
            raise FolderError(f"Another grimdeck is playing the run in {folder}.") from None
        raise FolderError(f"The finished games in {folder / CHECKPOINT} cannot be used: {error}.") from None
