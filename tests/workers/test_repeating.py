import time
from functools import partial

import pytest

from grimdeck.workers.process import WorkerDiedError, WorkerError
from grimdeck.workers.repeating import RepeatingWorker


@pytest.fixture
def worker_for():
    workers = []

    def start(*jobs):
        workers.append(RepeatingWorker(list(jobs)))
        return workers[-1]

    yield start
    for each in workers:
        each.worker.kill()


def run(worker, job=None):
    worker.repeat() if job is None else worker.start(job)
    return worker.result()


def test_repeats_and_other_jobs_take_turns_even_after_a_pause_or_an_error(worker_for, tmp_path):
    folder = tmp_path / "made"
    worker = worker_for(folder.mkdir)
    for pause in (0, 0, 0.05):
        time.sleep(pause)
        run(worker)
        folder.rmdir()
    run(worker)
    with pytest.raises(WorkerError, match="FileExistsError"):
        run(worker)
    run(worker, folder.rmdir)
    run(worker)
    assert run(worker, folder.exists) is True


def test_the_jobs_go_round_and_begin_again_after_a_stop(worker_for, tmp_path):
    path = tmp_path / "last"
    worker, done = worker_for(*(partial(path.write_text, letter) for letter in "ab")), ""
    for step in range(5):
        if step == 3:
            worker.stop()
        run(worker)
        done += path.read_text()
    assert done == "abaab"


def test_a_long_repeat_is_awaited_and_a_death_in_one_is_noticed(worker_for):
    worker = worker_for(partial(time.sleep, 0.25))
    assert run(worker) is None
    worker.repeat()
    worker.worker.kill()
    with pytest.raises(WorkerDiedError):
        worker.result()
