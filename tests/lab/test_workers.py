import multiprocessing
import sys

import pytest

from grimdeck.lab.workers import WorkerLostError, share_out


@pytest.mark.parametrize(("total", "workers"), [(1, 2), (5000, 1), (5000, 2)])
def test_every_index_is_done_once(total, workers):
    assert sorted(index for part in share_out(list, total, workers) for index in part) == list(range(total))


def test_workers_are_stopped_when_their_work_is_no_longer_wanted():
    before = set(multiprocessing.active_children())
    parts = share_out(len, 10**15, workers=2)
    next(parts)
    parts.close()
    assert set(multiprocessing.active_children()) <= before


def test_a_lost_worker_is_an_error_and_not_a_hang():
    with pytest.raises(WorkerLostError):
        list(share_out(sys.exit, 10, workers=2))
