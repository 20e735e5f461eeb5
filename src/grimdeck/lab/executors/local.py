"""The executors that play on this machine."""

from concurrent.futures import FIRST_COMPLETED, Future, wait

from grimdeck.lab.executors.base import ChunkResult, Executor, Work, timed
from grimdeck.workers.pool import Pool
from grimdeck.workers.process import WorkerDiedError


class InlineExecutor(Executor):
    """Plays in this process."""

    def __init__(self) -> None:
        self._started: list[tuple[Work, range]] = []

    def has_room(self) -> bool:
        return not self._started

    def start(self, work: Work, chunk: range) -> None:
        self._started.append((work, chunk))

    def finish(self) -> tuple[range, ChunkResult]:
        work, chunk = self._started.pop()
        return chunk, timed(work, chunk)

    def close(self) -> None:
        self._started.clear()


class PoolExecutor(Executor):
    """Plays in a pool of worker processes."""

    def __init__(self, workers: int) -> None:
        self._pool = Pool()
        self._queue = self._pool.add_queue(workers)
        self._chunks: dict[Future[ChunkResult], range] = {}

    def has_room(self) -> bool:
        return len(self._chunks) < self._queue.workers

    def start(self, work: Work, chunk: range) -> None:
        self._chunks[self._queue.submit(timed, work, chunk)] = chunk

    def finish(self) -> tuple[range, ChunkResult | None]:
        future = wait(self._chunks, return_when=FIRST_COMPLETED).done.pop()
        chunk = self._chunks.pop(future)
        try:
            return chunk, future.result()
        except WorkerDiedError:
            return chunk, None

    def close(self) -> None:
        self._pool.close()
