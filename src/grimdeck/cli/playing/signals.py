"""The signals that end a session: Ctrl-C, a closed window and a shutdown."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_ENDINGS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGHUP", "SIGTERM")]


@contextmanager
def before_leaving(last_act: Callable[[], None]) -> Iterator[None]:
    """Runs `last_act` however the block ends, deaf to further signals: a closing window sends several."""
    heard = {each: was for each in _ENDINGS if (was := signal.getsignal(each)) not in (signal.SIG_IGN, None)}

    def go_deaf() -> None:
        for each in heard:
            signal.signal(each, signal.SIG_IGN)

    def leave(number: int, _frame: object) -> None:
        go_deaf()
        raise KeyboardInterrupt if number == signal.SIGINT else SystemExit(128 + number)

    for each in heard:
        signal.signal(each, leave)
    try:
        try:
            yield
        finally:
            go_deaf()
    finally:
        try:
            last_act()
        finally:
            for each, was in heard.items():
                signal.signal(each, was)
