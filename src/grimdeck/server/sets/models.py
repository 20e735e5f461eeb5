"""What is sent and answered about a shared set."""

from typing import Annotated, Any

from pydantic import Field

from grimdeck.server import limits
from grimdeck.server.requests import Body, HouseRules, ShortText, Title
from grimdeck.server.responses import GameSet, ResponseBody, SetName, TableSet


class NewDeck(Body):
    title: Title
    cards: list[ShortText] = Field(max_length=limits.MAX_ITEMS, description="Card by card.")


class NewVersion(Body):
    title: Title
    cards: Annotated[Any, Field(description='Rows that add to our cards, or {"only": rows}.')] = None
    house_rules: HouseRules = Field(default={})
    decks: list[NewDeck] = Field(
        default=[],
        max_length=limits.MAX_SET_DECKS,
        description="With none, decks are built in which the new cards are played.",
    )


class NewSet(NewVersion):
    game: ShortText


class SetDeck(ResponseBody):
    title: str
    cards: dict[str, int] = Field(description="How many of each card, by its name as moves spell it.")


class VersionInfo(ResponseBody):
    number: int
    at: float = Field(description="When it was published, in seconds since 1970.")


class SharedSet(TableSet):
    """One version of a set."""

    game: str
    versions: list[VersionInfo] = Field(description="All of them, the oldest first.")
    cards: list[dict[str, str]] = Field(description="Every card that a deck may hold, with any of ours.")
    decks: list[SetDeck]
    house_rules: dict[str, int] = Field(description="The numbers of the rulebook that it changes.")


class OwnSet(GameSet):
    """A set, by its newest version."""

    at: float


class OwnSets(ResponseBody):
    sets: list[OwnSet] = Field(description="The last published first.")


class Published(SetName):
    new: bool = Field(description="False if the newest version was the same already.")
