"""The server's errors: why it cannot start, and why it refuses a request."""

from typing import ClassVar

from grimdeck.engine.errors import GrimdeckError


class ServeError(GrimdeckError):
    """The address or the database cannot be used."""


class RequestError(Exception):
    """A request that is refused. The message is a sentence for the player."""

    status: ClassVar[int]


class TokenError(RequestError):
    status = 401


class ForbiddenError(RequestError):
    status = 403


class NotFoundError(RequestError):
    status = 404


class ConflictError(RequestError):
    status = 409


class TooManyError(RequestError):
    status = 429


class UnavailableError(RequestError):
    """The request was valid, and may be retried."""

    status = 503
