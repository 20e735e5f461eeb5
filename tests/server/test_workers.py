import asyncio
import os
import time

import pytest

from grimdeck.server.workers.pool import Pool
from grimdeck.server.workers.process import WorkerError


@pytest.mark.parametrize(
    ("job", "cause"), [((os._exit, 1), "died"), ((divmod, 1, 0), "ZeroDivisionError")], ids=["dead", "faulty"]
)
def test_a_failed_job_does_not_spoil_the_next_in_line(job, cause):
    async def both():
        return await asyncio.gather(pool.run(*job), pool.run(abs, -3), return_exceptions=True)

    pool = Pool(1)
    failure, answer = asyncio.run(both())
    pool.close()
    assert isinstance(failure, WorkerError)
    assert cause in str(failure)
    assert answer == 3


def test_a_job_that_never_ends_is_stopped():
    pool = Pool(1, seconds=0.05)
    with pytest.raises(WorkerError, match="took more than"):
        asyncio.run(pool.run(time.sleep, 600))
    pool.close()
