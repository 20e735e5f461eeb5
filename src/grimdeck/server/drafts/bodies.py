"""What is sent and answered about a draft."""

from typing import Literal

from pydantic import Field

from grimdeck.server import limits
from grimdeck.server.drafts.model import Stage
from grimdeck.server.drafts.swiss import Standing
from grimdeck.server.requests import Body, ClockSeconds, Count, Name, OwnToken, SetChoice, ShortText
from grimdeck.server.responses import ResponseBody, TableSet
from grimdeck.sheets.limited import MAX_POD, MIN_POD, DraftFormat

Contest = Literal["event", "gauntlet"]


class NewDraft(Body):
    game: ShortText
    name: Name
    seats: int = Field(default=MAX_POD, ge=MIN_POD, le=MAX_POD)
    start: bool = Field(default=False, description="Start at once, with bots in all the other seats.")
    set: SetChoice | None = Field(default=None, description="A shared set to draft, in place of our cards.")
    bot: Literal["easy", "normal"] = Field(default="normal", description="How the pod's bots duel.")
    clock: ClockSeconds | None = Field(default=None, description="For each move of a duel between people.")


class JoinDraft(Body):
    name: Name
    token: OwnToken | None = None


class NewPick(Body):
    number: Count = Field(description="How many picks you have made. It makes the request safe to repeat.")
    card: ShortText


class DraftedDeck(Body):
    cards: dict[ShortText, Count] = Field(max_length=limits.MAX_ITEMS, description="How many of each.")


class NextDuel(Body):
    contest: Contest


class PodSeat(ResponseBody):
    name: str | None = Field(description="Null while the seat is open.")
    bot: bool
    host: bool
    picks: int = Field(description="How many it has made.")
    awaited: bool = Field(description="The pod is waiting for its pick, its deck or its duel.")
    absent: bool
    covered: bool = Field(description="A bot stands in until its person returns.")
    replaceable: bool = Field(description="The viewer may open the seat again, or hand it to a bot.")


class Pairing(ResponseBody):
    seats: list[int] = Field(description="Only one for a bye.")
    state: Literal["due", "running", "over"]
    winner: int | None = Field(description="A seat. Null in a draw.")
    table: str | None = Field(description="It shows both decks, so others get it when the event is over.")


class Rung(ResponseBody):
    name: str
    story: str
    bot: str


class GauntletState(ResponseBody):
    rivals: list[Rung] = Field(description="The easiest first. `wins` is the number of the next.")
    wins: int
    losses: int
    lives: int = Field(description="So many losses end it.")
    over: bool
    table: str | None = Field(description="That of the duel which is running.")


class OwnCards(ResponseBody):
    """What only a seat's own person is sent. Cards are named as moves spell them."""

    pack: list[str] = Field(description="Empty while none has reached the seat.")
    passed_by: int | None = Field(description="The seat from which the packs are coming.")
    picks: list[str]
    available: dict[str, int] = Field(description="What a deck may hold. Empty until the last pick.")
    suggested: dict[str, int]
    deck: dict[str, int] | None = Field(description="The deck that was handed in.")


class DraftState(ResponseBody):
    """A draft as one seat or a spectator sees it."""

    id: str
    revision: int = Field(description="It grows with each change, so that a late answer can be told.")
    game: str
    set: TableSet | None
    format: DraftFormat
    bot: str
    clock: float | None
    stage: Stage
    prompt: str
    awaited: bool = Field(description="The viewer has something to do.")
    finished: bool = Field(description="The viewer has played it to an end.")
    seat: int | None
    may_host: bool = Field(description="The viewer is the host, or the host is absent.")
    seats: list[PodSeat]
    own: OwnCards | None
    round_count: int
    rounds: list[list[Pairing]]
    standings: list[Standing]
    gauntlet: GauntletState | None = Field(description="The viewer's own, once their deck is handed in.")
