"""What a client may send."""

import unicodedata
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from grimdeck.server import limits

# These would turn the rest of a log line round.
DIRECTION_CONTROLS = frozenset(map(chr, [*range(0x202A, 0x202F), *range(0x2066, 0x206A)]))


def read_name(text: str) -> str:
    name = text.strip()
    if len(name) > limits.MAX_NAME_LENGTH:
        raise ValueError(f"A name has at most {limits.MAX_NAME_LENGTH} characters")
    categories = {unicodedata.category(character) for character in name}
    if categories & {"Cc", "Cs", "Zl", "Zp"} or not DIRECTION_CONTROLS.isdisjoint(name):
        raise ValueError("A name cannot hold control characters")
    if categories <= {"Cf", "Zs"}:
        raise ValueError("A name cannot be blank")
    return name


Name = Annotated[
    str,
    AfterValidator(read_name),
    Field(description=f"1 to {limits.MAX_NAME_LENGTH} characters once trimmed, and no control characters."),
]
Word = Annotated[str, Field(max_length=limits.MAX_WORD_LENGTH)]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class NewTable(Body):
    game: Word
    seats: list[Word] = Field(max_length=limits.MAX_SEATS, examples=[["human", "bot:easy", "bot:normal"]])
    options: dict[str, Any] | None = None


class Join(Body):
    name: Name
    deck: str | list[str] | None = Field(
        default=None,
        description="A starter's name, a deck list's text or a list of card names, in a game with decks.",
    )


class DeckList(Body):
    text: str = Field(max_length=limits.MAX_BODY_BYTES)
    cards: Any = Field(default=None, description="The rows of the sheet to check it against. Null for ours.")


class Move(Body):
    move: Word
    ticket: Word


class Rematch(Body):
    same_deal: bool = False


class ReplayRequest(Body):
    record: Any = Field(description="A record, as `GET /api/tables/{id}/record` gives it.")
    viewer: int | Literal["all"] | None = Field(default=None, description="A seat, or null for a spectator.")
    names: list[Name] | None = Field(default=None, max_length=limits.MAX_SEATS)


class Hello(Body):
    """A socket's first message."""

    token: Word | None = None
    since: int = Field(default=0, ge=0, le=limits.MAX_CURSOR)
