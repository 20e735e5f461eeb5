"""The bodies of HTTP requests, and the first message of a WebSocket."""

import unicodedata
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from grimdeck.server import limits
from grimdeck.server.tables.standing_passes import Scope
from grimdeck.sheets.limits import MAX_CELL_LENGTH, MAX_COLUMNS

# These would reverse the rest of a log line.
DIRECTION_CONTROLS = frozenset(map(chr, [*range(0x202A, 0x202F), *range(0x2066, 0x206A)]))


def one_line(what: str, longest: int) -> AfterValidator:
    def read(given: str) -> str:
        text = given.strip()
        if len(text) > longest:
            raise ValueError(f"{what} has at most {longest} characters")
        categories = {unicodedata.category(character) for character in text}
        if categories & {"Cc", "Cs", "Zl", "Zp"} or not DIRECTION_CONTROLS.isdisjoint(text):
            raise ValueError(f"{what} cannot hold control characters")
        if categories <= {"Cf", "Zs"}:
            raise ValueError(f"{what} cannot be blank")
        return text

    return AfterValidator(read)


def _printable_lines(text: str) -> list[str]:
    """Without control characters."""
    lines = text.expandtabs(1).splitlines()
    return [
        "".join(
            each for each in line if unicodedata.category(each) != "Cc" and each not in DIRECTION_CONTROLS
        )
        for line in lines
    ]


def _read_answer(given: str) -> str:
    if len(given.strip()) > limits.MAX_ANSWER_LENGTH:
        raise ValueError(f"An answer has at most {limits.MAX_ANSWER_LENGTH:,} characters")
    return "\n".join(_printable_lines(given)).strip()


def _read_deck_name(given: str) -> str:
    """It is tidied and never refused, since an odd name should keep nobody from playing."""
    return " ".join(_printable_lines(given)).strip()[: limits.MAX_TITLE_LENGTH]


_ONE_LINE = "1 to {} characters once trimmed, and no control characters."

Name = Annotated[
    str,
    one_line("A name", limits.MAX_NAME_LENGTH),
    Field(description=_ONE_LINE.format(limits.MAX_NAME_LENGTH)),
]
ChatText = Annotated[
    str,
    one_line("A line of chat", limits.MAX_CHAT_LENGTH),
    Field(description=_ONE_LINE.format(limits.MAX_CHAT_LENGTH)),
]
Title = Annotated[
    str,
    one_line("A title", limits.MAX_TITLE_LENGTH),
    Field(description=_ONE_LINE.format(limits.MAX_TITLE_LENGTH)),
]
Answer = Annotated[str, AfterValidator(_read_answer)]
DeckName = Annotated[str, Field(max_length=limits.MAX_WORD_LENGTH), AfterValidator(_read_deck_name)]
Count = Annotated[int, Field(ge=0, le=limits.MAX_CURSOR)]
ShortText = Annotated[str, Field(max_length=limits.MAX_WORD_LENGTH)]
ClockSeconds = Annotated[float, Field(ge=limits.CLOCK_SECONDS[0], le=limits.CLOCK_SECONDS[1])]
OwnToken = Annotated[
    ShortText,
    Field(
        min_length=limits.MIN_TOKEN_LENGTH,
        pattern=r"^[A-Za-z0-9_-]+$",
        description="A random token of your own making for the seat. It makes the request safe to repeat.",
    ),
]
Record = Annotated[Any, Field(description="A record, as `GET /api/tables/{id}/record` gives it.")]
CardRows = Annotated[
    Any, Field(description='Rows that add to our cards, or {"only": rows} to use them alone.')
]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class SetChoice(Body):
    id: ShortText
    version: Count | None = Field(default=None, description="With none, the newest.")


class NewTable(Body):
    game: ShortText
    seats: list[ShortText] = Field(
        max_length=limits.MAX_SEATS, examples=[["human", "bot:easy", "bot:normal"]]
    )
    options: dict[str, Any] | None = None
    set: SetChoice | None = Field(default=None, description="A shared set, whose cards the table plays with.")
    group: ShortText | None = Field(default=None, description="The group for which a chapter is played.")
    deck_names: list[DeckName | None] = Field(
        default=[], max_length=limits.MAX_SEATS, description="What reports call the decks of the options."
    )
    hints: bool = Field(default=False, description="Allow hints among several people. One alone always may.")
    clock: ClockSeconds | None = Field(
        default=None, description="The seconds that each move may take, before a bot covers the seat."
    )


class Join(Body):
    name: Name | None = Field(default=None, description="It may be left out only for a kept seat.")
    deck: str | list[str] | None = Field(
        default=None,
        description="A starter's name, a deck list's text or a list of card names, in a game with decks.",
    )
    deck_name: DeckName | None = Field(default=None, description="What reports call that deck.")
    rename: bool = Field(default=True, description="Add a number to a name that is taken. Or else refuse it.")
    token: OwnToken | None = None


HouseRules = Annotated[
    dict[ShortText, int],
    Field(max_length=limits.MAX_ITEMS, description="By name. They may change the limits on a deck."),
]


class DeckList(Body):
    text: str = Field(max_length=limits.MAX_BODY_BYTES)
    cards: CardRows = None
    house_rules: HouseRules = {}


Cell = Annotated[str, Field(max_length=MAX_CELL_LENGTH)]
DraftRow = Annotated[dict[ShortText, Cell], Field(max_length=MAX_COLUMNS, description="By column.")]
OtherRows = Annotated[Any, Field(description="Rows with the subtypes and keywords that it may use.")]


class SheetBody(Body):
    cards: Any = Field(description="A sheet's rows.")


class CardDraft(Body):
    card: DraftRow
    cards: OtherRows = None
    typed: Cell | None = Field(default=None, description="Its text up to the caret, to be completed.")


class PracticeRequest(Body):
    card: DraftRow
    cards: OtherRows = None
    name: Name


class RivalScore(Body):
    name: ShortText
    wins: float = Field(ge=0, le=limits.MAX_CURSOR)
    games: Count


Sum = Annotated[float, Field(ge=-limits.MAX_CURSOR, le=limits.MAX_CURSOR)]


class SumsSoFar(Body):
    drawn: Count = Field(default=0, description="The games in which the card was drawn.")
    used: Count = Field(default=0, description="Those in which it was played.")
    surplus: Sum = 0
    surplus_won: Sum = 0
    surplus_squared: Sum = 0


class DecksRequest(Body):
    cards: CardRows = None
    house_rules: HouseRules = {}


class PlaytestRequest(Body):
    deck: list[ShortText] = Field(max_length=limits.MAX_ITEMS, description="Card by card.")
    cards: CardRows = None
    house_rules: HouseRules = {}
    bot: Literal["easy", "normal"] = "easy"
    so_far: list[RivalScore] = Field(
        default=[], max_length=limits.MAX_SEATS, description="The last answer's rivals."
    )
    watched: dict[ShortText, SumsSoFar] = Field(
        default={},
        max_length=limits.MAX_ITEMS,
        description="Cards to measure, each with its last sums.",
    )


class Move(Body):
    move: ShortText
    ticket: ShortText


class AskPrice(Body):
    seat: Count = Field(description="The bot's.")
    items: list[ShortText] = Field(
        min_length=1, max_length=limits.MAX_ITEMS_IN_A_PRICE, description="Each is an `item` in `askable`."
    )


class Chat(Body):
    text: ChatText


class FeedbackAnswers(Body):
    fun: int | None = Field(default=None, ge=1, le=5)
    balance: Answer = Field(default="", description="What felt too strong or too weak.")
    comment: Answer = Field(default="", description="What was unclear, or should change.")

    @model_validator(mode="after")
    def check_not_empty(self) -> Self:
        if not (self.fun or self.balance or self.comment):
            raise ValueError("Answer at least one of the questions")
        return self


class OtherSeat(Body):
    seat: Count


class AskTakeBack(Body):
    ticket: ShortText = Field(description="That of the table's `undoable`.")
    practice: bool = Field(default=True, description="Go ahead even if the game then becomes practice.")


class AnswerTakeBack(Body):
    number: Count
    agree: bool


class StandingPass(Body):
    scope: Scope | None = Field(description="Null withdraws it.")


class NextTable(Body):
    id: ShortText


class Lock(Body):
    locked: bool


class Mute(Body):
    muted: bool


class Bot(Body):
    bot: ShortText


class Rematch(Body):
    same_deal: bool = False
    next_chapter: bool = Field(default=False, description="Go on to the campaign's next chapter.")

    @model_validator(mode="after")
    def check_deal(self) -> Self:
        if self.same_deal and self.next_chapter:
            raise ValueError("The next chapter cannot have the same deal")
        return self


class ReplayRequest(Body):
    record: Record
    viewer: int | Literal["all"] | None = Field(default=None, description="A seat, or null for a spectator.")
    names: list[Name] | None = Field(default=None, max_length=limits.MAX_SEATS)
    description: bool = Field(default=False, description="Give every scene its description.")


class ReviewRequest(Body):
    record: Record
    seat: Count
    first: Count = Field(default=0, description="How many of the seat's decisions you have verdicts on.")


class WhatIfRequest(Body):
    record: Record
    moves: int = Field(ge=0, le=limits.MAX_WHAT_IF_MOVES, description="How many of its moves to keep.")
    seat: Count
    name: Name
    bot: ShortText = Field(default="normal", description="Who plays the other seats.")


class PlayerName(Body):
    name: Name


class Hello(Body):
    """A socket's first message."""

    token: ShortText | None = None
    since: Count = 0
    heard: Count = 0
    take_backs: Count | None = None
    changes: bool = False
    description: bool = False
    """These two ask for the same as in `GET /api/tables/{id}`."""
    returning: bool = True
    """The person has come to the table themselves, so a bot that covers for them stops."""
    screen: bool = False
    """It is a shared screen, and is counted as one."""
    counted: bool = True
    """False for the common view of a device that players share, which is no spectator."""
