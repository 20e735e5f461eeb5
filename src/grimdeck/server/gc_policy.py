"""When the garbage collector may do a full collection.

A full collection pauses every table, for half a second with 500 in play, and by default Python runs one each
time the heap has grown by a quarter. Tables make almost no cyclic garbage, so young objects are collected as
usual, and old ones only rarely.
"""

import asyncio
import gc
import sys
import time

FULL_COLLECTION_SECONDS = 900.0
GROWTH = 2.0
NEVER = 1_000_000_000


async def collect_garbage_rarely() -> None:
    """Runs for as long as the server does. It changes the whole process, so only `serve` starts it."""
    gc.freeze()
    gc.set_threshold(gc.get_threshold()[0], NEVER)
    collected_at, peak = time.monotonic(), _peak_memory()
    while True:
        await asyncio.sleep(1)
        if time.monotonic() - collected_at > FULL_COLLECTION_SECONDS or _peak_memory() > GROWTH * peak:
            gc.collect()
            collected_at, peak = time.monotonic(), _peak_memory()


def _peak_memory() -> int:
    if sys.platform == "win32":
        return sys.getallocatedblocks()
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
