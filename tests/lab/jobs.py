"""Work that other processes must be able to import."""

import os


def die_once(marker, index, chunk):
    if index in chunk and not marker.exists():
        marker.write_text(str(os.getpid()))
        os._exit(1)
    return list(chunk)


def trips_at_the_ash_sign(turn):
    return (
        "play nothing"
        if "play ash-sign" in turn.legal_moves and len(turn.events) < 12
        else turn.legal_moves[0]
    )
