import multiprocessing
import os
import sys
from functools import partial

import pytest

from grimdeck import SetupError
from grimdeck.lab.executors import open_executor
from grimdeck.lab.executors.base import Progress
from grimdeck.workers.process import WorkerError
from tests.cli.terminal import spawn
from tests.lab.jobs import die_once


def done(work, spans, workers):
    with open_executor(workers) as executor:
        return sorted(index for _, part in executor.map_chunks(work, spans) for index in part)


@pytest.mark.parametrize("workers", [1, 2])
def test_every_index_is_done_once(workers):
    assert done(list, [range(5000), range(0), range(6000, 6001)], workers) == [*range(5000), 6000]


@pytest.mark.usefixtures("doubling_chunks")
def test_progress_adds_up_to_the_last_game():
    progress, steps = Progress(), []
    progress.advance = steps.append
    with open_executor(1, progress=progress) as executor:
        list(executor.map_chunks(len, [range(40)]))
    assert (sum(steps), steps[:3]) == (40, [1, 2, 4])


def test_workers_are_stopped_when_their_work_is_no_longer_wanted():
    before = set(multiprocessing.active_children())
    with open_executor(2) as executor:
        next(executor.map_chunks(len, [range(10**15)]))
    assert set(multiprocessing.active_children()) <= before


def test_a_lost_workers_chunk_is_done_by_another(tmp_path):
    assert done(partial(die_once, tmp_path / "died", 30), [range(100)], 2) == list(range(100))
    assert int((tmp_path / "died").read_text()) != os.getpid()


def test_work_that_kills_every_worker_is_an_error_and_not_a_hang():
    with pytest.raises(WorkerError, match="game 0"):
        done(sys.exit, [range(1)], 2)


def test_a_script_needs_no_main_guard(tmp_path):
    script = tmp_path / "unguarded.py"
    script.write_text(
        "from grimdeck.lab.executors import open_executor\n"
        "with open_executor(2) as executor:\n"
        "    print(sum(part for _, part in executor.map_chunks(len, [range(9)])))\n"
    )
    assert spawn(str(script)).communicate(timeout=60) == ("9\n", "")


def test_a_scripts_threads_play_on_after_its_main_thread_has_ended():
    script = (
        "import os, threading\n"
        "from grimdeck.lab.executors import open_executor\n"
        "def play():\n"
        "    threading.main_thread().join()\n"
        "    with open_executor(2) as executor:\n"
        "        os.write(1, b'%d' % sum(part for _, part in executor.map_chunks(len, [range(9)])))\n"
        "for _ in range(2):\n"
        "    threading.Thread(target=play).start()\n"
    )
    assert spawn("-c", script).communicate(timeout=60) == ("99", "")


def test_a_bot_of_the_script_itself_plays_in_its_process():
    with open_executor(bots=["easy", "__main__:mine"]) as executor:
        assert [pid for _, pid in executor.map_chunks(lambda _: os.getpid(), [range(1)])] == [os.getpid()]
    with pytest.raises(SetupError, match="Put it in a module"):
        open_executor(2, bots=["__main__:mine"])
