"""Work that other processes must be able to import."""

import os


def die_once(marker, index, chunk):
    if index in chunk and not marker.exists():
        marker.write_text(str(os.getpid()))
        os._exit(1)
    return list(chunk)
