"""A run's folder: the same games however they are played, kept through a stop, and never overwritten."""

import json
import shutil
from pathlib import Path

import pytest

import grimdeck
from grimdeck import lab
from grimdeck.games.devacurse.sheets.workshop import WORKSHOP
from grimdeck.lab.executors import open_executor
from grimdeck.lab.executors.base import Progress
from grimdeck.lab.executors.local import InlineExecutor
from grimdeck.lab.reports.set_up import set_up_of
from grimdeck.lab.runs.checkpoint import open_checkpoint
from grimdeck.lab.runs.folder import FolderError
from grimdeck.lab.runs.results import play
from grimdeck.lab.runs.run import plan_run
from grimdeck.lab.runs.tally import tally_run

SAMPLES = sorted((Path(__file__).parents[1] / "samples").iterdir())
RUN = {"game": "deabolik", "players": 3, "bots": "random", "games": 40, "seed": 5}


class Interrupter(Progress):
    def __init__(self, after=10**9):
        self.after, self.played = after, 0

    def advance(self, games):
        self.played += games
        if self.played >= self.after:
            raise KeyboardInterrupt


def played(folder, workers=1, progress=None, **changes):
    with open_executor(workers, progress=progress) as executor:
        return play(plan_run(**RUN | changes), executor, folder)


def rows(results):
    return {table: frame.collect().rows() for table, frame in results.tables.frames.items()}


def stopped(folder):
    with pytest.raises(KeyboardInterrupt):
        played(folder, progress=(progress := Interrupter(after=7)))
    return progress.played


@pytest.mark.usefixtures("doubling_chunks")
def test_the_tables_are_the_same_for_two_workers_and_after_a_stop(tmp_path):
    whole, done = rows(played(tmp_path / "one")), stopped(tmp_path / "stopped")
    assert rows(played(tmp_path / "two", workers=2)) == whole
    assert rows(played(tmp_path / "stopped", progress=(rest := Interrupter()))) == whole
    assert (done, rest.played) == (7, 33)
    assert [len(whole["games"]), len(whole["seats"])] == [40, 120]
    assert {path.name for path in (tmp_path / "stopped").iterdir()} == {
        "run.json",
        *(f"{table}.parquet" for table in whole),
    }


@pytest.mark.parametrize(
    "changes", [{}, {"game": "devacurse", "players": 2, "bots": "random,random", "field": "fire,wind,earth"}]
)
def test_the_tables_add_up_to_the_tally_that_needs_no_extra(tmp_path, changes):
    results = played(tmp_path, **changes)
    assert results.tally() == tally_run(results.run, InlineExecutor())


@pytest.mark.parametrize("change", [{"seed": 6}, {"games": 41}, {"options": {"offers": 1}}, {"bots": "easy"}])
def test_a_folder_that_holds_another_run_is_left_as_it_is(tmp_path, change):
    stopped(tmp_path)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(FolderError, match=f"another run, which differs in its {next(iter(change))}"):
        played(tmp_path, **change)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_cards_emblem_makes_no_other_run_but_its_power_does(tmp_path):
    def duel(**cells):
        cards = [row | cells for row in WORKSHOP.our_rows() if row["name"] == "Wick Imp"]
        return played(tmp_path, game="devacurse", players=2, games=2, options={"cards": cards})

    assert rows(duel(art="candles")) == rows(duel())
    assert "New or changed" not in str(set_up_of(duel()))
    with pytest.raises(FolderError, match="differs in its options"):
        duel(power="2")


def test_a_folder_of_other_files_is_refused(tmp_path):
    (tmp_path / "report.html").write_text("mine")
    for place, cause in ((tmp_path, "holds other files"), (tmp_path / "report.html", "is a file")):
        with pytest.raises(FolderError, match=cause):
            played(place)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_two_commands_cannot_play_in_one_folder(tmp_path):
    stopped(tmp_path)
    with open_checkpoint(tmp_path), pytest.raises(FolderError, match="Another grimdeck is playing"):
        played(tmp_path)


def test_another_release_reads_a_finished_run_but_does_not_add_to_a_stopped_one(tmp_path, monkeypatch):
    stopped(tmp_path / "stopped")
    played(tmp_path / "finished")
    version = grimdeck.__version__
    monkeypatch.setattr(grimdeck, "__version__", "99")
    assert played(tmp_path / "finished").version == version
    with pytest.raises(FolderError, match=f"begun by grimdeck {version}"):
        played(tmp_path / "stopped")


@pytest.mark.parametrize(
    ("file", "content", "cause"),
    [
        ("run.json", "[1]", "damaged"),
        ("run.json", json.dumps({"format": 99, "kind": "simulate"}), "Upgrade"),
        ("run.json", json.dumps({"format": 1, "kind": "simulate", "game": "deabolik"}), "cannot be read"),
        ("seats.parquet", "half a file", "damaged"),
    ],
)
def test_a_damaged_folder_is_named(tmp_path, file, content, cause):
    played(tmp_path, games=2)
    (tmp_path / file).write_text(content)
    with pytest.raises(FolderError, match=cause):
        lab.open_run(tmp_path)


@pytest.mark.parametrize("table", ["games", "seats", "cards"])
@pytest.mark.parametrize(
    "damage", [lambda data: data[:-9], lambda data: data[:20] + bytes(99) + data[119:]], ids=["end", "middle"]
)
def test_the_advice_on_a_damaged_table_mends_it(tmp_path, table, damage):
    whole, path = rows(played(tmp_path, games=4)), tmp_path / f"{table}.parquet"
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(FolderError, match=f"{table}.parquet is damaged. Remove it. .* repeat the simulate"):
        lab.open_run(tmp_path)
    path.unlink()
    played(tmp_path, games=4)
    assert rows(lab.open_run(tmp_path)._results) == whole


def test_a_game_that_no_longer_goes_as_its_row_says_is_not_given_as_its_record(tmp_path):
    played(tmp_path, games=2)
    header = json.loads((tmp_path / "run.json").read_text())
    (tmp_path / "run.json").write_text(json.dumps(header | {"bots": ["easy"]}))
    with pytest.raises(grimdeck.RecordError, match="does not go as it did"):
        lab.open_run(tmp_path).record(0)


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_a_folder_that_an_earlier_release_wrote_still_opens(tmp_path, sample):
    run = lab.open_run(shutil.copytree(sample, tmp_path / "run"))
    assert run.figures.filter(measure="win")["games"].item() == run.games.height == 4
    assert run.card_rates.height
    assert any(finding.startswith("Decks: ") for finding in run.findings)
    assert ",".join(map(str, grimdeck.load(run.record(3)).winners())) == run.games["winners"][3]
