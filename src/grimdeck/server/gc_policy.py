"""When the garbage collector may walk the whole heap.

That stops every table for as long as it takes, which is half a second with 500 in play, and by default
Python does it each time the heap has grown by a quarter. Tables make almost no cyclic garbage, so here young
objects are collected as usual, and old ones only now and then.
"""

import asyncio
import gc
import sys
import time

SWEEP_SECONDS = 900.0
GROWTH = 2.0
NEVER = 1_000_000_000


async def collect_garbage_rarely() -> None:
    """Runs for as long as the server does. It changes the whole process, so only `serve` starts it."""
    gc.freeze()
    gc.set_threshold(gc.get_threshold()[0], NEVER)
    swept, peak = time.monotonic(), _peak_memory()
    while True:
        await asyncio.sleep(1)
        if time.monotonic() - swept > SWEEP_SECONDS or _peak_memory() > GROWTH * peak:
            gc.collect()
            swept, peak = time.monotonic(), _peak_memory()


def _peak_memory() -> int:
    if sys.platform == "win32":
        return sys.getallocatedblocks()
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
