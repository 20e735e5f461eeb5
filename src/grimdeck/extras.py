"""What a user is told when an optional part of grimdeck is not installed."""

from collections.abc import Iterator
from contextlib import contextmanager

from grimdeck.engine.errors import GrimdeckError


class MissingExtraError(GrimdeckError, ImportError):
    """The message says how to install the extra."""


def how_to_install(extra: str) -> str:
    return (
        f'In a clone of grimdeck: pip install ".[{extra}]"  '
        f'From its git URL: pip install "grimdeck[{extra}] @ git+URL"'
    )


@contextmanager
def needing(extra: str) -> Iterator[None]:
    """Goes round the imports that need an extra."""
    try:
        yield
    except ModuleNotFoundError as error:
        package = (error.name or "a package").partition(".")[0]
        if package == "grimdeck":
            raise
        fault = f'This needs {package}, which comes with the extra "{extra}".'
        raise MissingExtraError(f"{fault} {how_to_install(extra)}") from None
