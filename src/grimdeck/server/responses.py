"""What the server sends. The web client's types are generated from these."""

from typing import Any, Literal

from pydantic import BaseModel, Field
from starlette.responses import Response

from grimdeck.bots.coaching.evaluator import Advice
from grimdeck.bots.coaching.review import Verdict
from grimdeck.engine.description import Section
from grimdeck.engine.errors import Fault
from grimdeck.engine.options import Choice
from grimdeck.engine.rulebook import GlossaryItem
from grimdeck.engine.talk import Askable, Quote
from grimdeck.match.scene import OfferedMove
from grimdeck.server.requests import SumsSoFar
from grimdeck.server.tables.feedback import Reader
from grimdeck.server.tables.seating import Cover
from grimdeck.server.tables.standing_passes import Scope
from grimdeck.sheets.edited_card import CellFault
from grimdeck.sheets.model import Completion, DeckLimits, Starter


class EncodedJson(Response):
    """JSON that is already text, since it was encoded in a worker or was stored so."""

    media_type = "application/json"


class ResponseBody(BaseModel, use_attribute_docstrings=True):
    """The dataclasses in a response are described in the OpenAPI document by their fields' docstrings."""


class Problem(ResponseBody):
    detail: str = Field(description="The cause, as a sentence for the player.")
    faults: list[Fault] | None = Field(
        default=None, description="Only for a sheet or a deck: all its faults."
    )


class OptionInfo(ResponseBody):
    name: str
    label: str
    help: str
    kind: Literal["choice", "number", "names", "decks", "sheet"]
    default: str | int | list[str] | None = Field(description="Null if it follows from the other settings.")
    choices: list[Choice]
    low: int | None
    high: int | None
    section: str | None = Field(description="Its heading among the house rules. Null for any other option.")


class GameInfo(ResponseBody):
    name: str
    title: str
    tagline: str
    credit: str
    cooperative: bool
    min_players: int
    max_players: int
    default_players: int
    options: list[OptionInfo]
    workshop: bool = Field(description="Players build their own decks for it, from a card sheet.")
    tutorial: bool
    campaign: bool
    bots: list[str] = Field(description="Those of the server's bots that play it.")


class ChapterText(ResponseBody):
    id: str = Field(description="The value of the option `chapter` that plays it.")
    number: int = Field(description="From 1.")
    title: str
    story: str
    goal: str


class ChapterInfo(ChapterText):
    win_rates: dict[int, float] = Field(description="By number of seats, the share that `normal` bots win.")


class CampaignInfo(ResponseBody):
    title: str
    introduction: str
    ending: str
    seats: list[int] = Field(description="The numbers of seats that it is made for.")
    chapters: list[ChapterInfo]


class GroupName(ResponseBody):
    key: str = Field(description="It tells groups apart, and unlike the id is no invitation.")
    title: str


class TableChapter(ChapterText):
    campaign: str = Field(description="Its title.")
    length: int = Field(description="How many chapters it has.")
    counts: bool = Field(description="False with other options, a known deal, or in practice.")
    won: bool = Field(description="The game is over, and a person who has not conceded has won it.")
    ending: str | None = Field(description="The campaign's, once this table has won its last chapter.")
    group: GroupName | None = Field(description="The group that is credited with the result.")


class SetName(ResponseBody):
    """A version of a shared set."""

    id: str
    version: int
    title: str


class GameSet(SetName):
    game: str


class Catalogue(ResponseBody):
    games: list[GameInfo]
    bots: list[str]
    offered_set: GameSet | None = Field(description="The set that this server offers to everyone.")


class SheetRows(ResponseBody):
    cards: list[dict[str, str]] = Field(description="A row for each card, keyed by the sheet's columns.")


class CheckedSheet(SheetRows):
    caveat: str | None = Field(None, description="What was guessed in reading the file, if anything was.")


class CardSet(SheetRows):
    starters: list[Starter]
    deck_limits: DeckLimits
    reference: dict[str, list[str]] = Field(description="Examples of card texts, by topic.")


class CheckedDraft(ResponseBody):
    card: dict[str, str] = Field(description="In its standard spelling. A cell that is at fault is empty.")
    faults: list[CellFault]
    completions: list[Completion]
    art_warning: str = Field(description="Why it would have a plain emblem, if its `art` names nothing.")


class DeckCounts(ResponseBody):
    cards: dict[str, int] = Field(description="How many of each card, by its name as moves spell it.")


class WinRate(ResponseBody):
    wins: float = Field(description="A draw is half a win.")
    games: int
    win_rate: float | None
    low: float = Field(description="With `high`, the 95% interval.")
    high: float


class RivalRate(WinRate):
    name: str
    title: str


class WatchedCard(ResponseBody):
    name: str
    sums: SumsSoFar = Field(description="Send them back for the next page.")
    win_rate: float | None = Field(description="The deck's, when it draws one copy more than expected.")
    low: float
    high: float


class BuiltDeck(DeckCounts):
    name: str
    tested: list[str] = Field(description="The new and changed cards that it holds.")


class BuiltDecks(ResponseBody):
    decks: list[BuiltDeck]


class PlaytestPage(ResponseBody):
    total: int = Field(description="How many games the whole playtest has.")
    overall: WinRate
    rivals: list[RivalRate]
    watched: list[WatchedCard]


class Rule(ResponseBody):
    id: str
    text: str
    rulings: list[str] = Field(description="Our decisions where the published text is silent or unclear.")


class RuleSection(ResponseBody):
    title: str
    notes: list[str]
    rules: list[Rule]


class Rulebook(ResponseBody):
    intro: list[str]
    sections: list[RuleSection]
    glossary: dict[str, GlossaryItem] = Field(description="The printed text of each card, by its name.")


Changes = list[tuple[list[str | int], Any]]


class EventInfo(ResponseBody, extra="allow"):
    """Something that happened. Its other keys depend on the game and the type."""

    type: str
    text: str = Field(description="Its sentence in the log, which may be empty.")
    says: str | None = Field(default=None, description="What the bot in its `seat` said with it, at a table.")
    changes: Changes | None = Field(
        default=None,
        description="If asked for, and the event is recent: each path in the view, with its new value.",
    )


class SceneFields(ResponseBody):
    """What a scene and a table's state share."""

    events: list[EventInfo]
    cursor: int = Field(description="How many events this viewer has seen. Send it as the next `since`.")
    prompt: str = Field(description="Whose move it is and what is asked, or the result.")
    waiting_on: list[int]
    moves: list[OfferedMove] = Field(description="The legal moves, and then the tempting but illegal ones.")
    legal_moves: list[str]
    forced: str | None = Field(description="The legal move that is no real choice, if there is one.")
    routine: str | None = Field(description="A sound move, if public facts show that little is at stake.")
    refusals: dict[str, str] = Field(description="Tempting but illegal moves, each with its reason.")
    description: list[Section] | None = Field(description="The view in words, if it was asked for.")
    over: bool
    scores: list[float] | None
    winners: list[int] | None


class SceneInfo(SceneFields):
    """All that one viewer may be shown at one moment."""

    view: dict[str, Any]


class SeatInfo(ResponseBody):
    kind: Literal["human", "bot"]
    bot: str | None
    name: str | None
    taken: bool
    kept: bool = Field(
        description="It waits for the bearer of a claim token: at a rematch, or once reissued."
    )
    host: bool
    present: bool = Field(description="Its person has a socket open.")
    muted: bool
    cover: Cover | None = Field(description="Why a bot is playing this person's seat.")


class ChatLineInfo(ResponseBody):
    """Something that a player said, or a notice of what happened at the table."""

    number: int
    at: float = Field(description="Seconds since 1970, on the server's clock.")
    kind: Literal["chat", "notice"]
    seat: int | None
    name: str | None
    text: str = Field(description='A notice calls the viewer "you".')


class UndoableInfo(ResponseBody):
    move: str
    ticket: str = Field(description="The ticket that the move was played with.")
    practice: bool = Field(description="Taking it back crosses a hidden card, and makes the game practice.")


class TakeBack(ResponseBody):
    number: int
    seat: int = Field(description="Who asks.")
    awaiting: list[int] = Field(description="The seats that have yet to agree.")
    text: str | None = Field(description="The move, as the viewer saw it. Null for one that they did not.")


class LessonInfo(ResponseBody):
    number: int
    title: str
    text: str
    at: str = Field(description="For our own client, to find its subject. Its values may change.")
    move: str | None = Field(description="What to play. Null for a lesson that is only read.")


class TutorialProgress(ResponseBody):
    length: int = Field(description="How many lessons there are in all.")
    due: list[LessonInfo] | None = Field(
        description="Those for the viewer's present question. Null once they are finished, or were left."
    )


class TableSet(SetName):
    offered: bool = Field(description="It is the server's own, and has no other owner.")


class FeedbackState(ResponseBody):
    reader: Reader = Field(description="Who reads the answers, besides whoever runs the server.")
    answered: bool = Field(description="The viewer's seat has sent some.")
    received: int | None = Field(description="For a host who reads them: it rises with each that is sent.")


class StandingPassInfo(ResponseBody):
    windows: str = Field(description="What the game calls the questions that may be passed in advance.")
    period: str = Field(description='What it calls a period, such as "Year".')
    scope: Scope | None = Field(description="For how long the viewer passes them. Null if it is asked each.")


class TableState(SceneFields):
    """A table as one seat or a spectator sees it."""

    view: dict[str, Any] | None = Field(description="Null until every seat is filled.")
    id: str
    game: str
    options: dict[str, Any]
    house_rules: dict[str, int] = Field(description="Those options that change a number of the rulebook.")
    seat: int | None = Field(description="The viewer's seat. Null for a spectator.")
    seats: list[SeatInfo]
    started: bool
    same_deal: bool = Field(description="The deal is that of an earlier game, which anyone may have seen.")
    practice: bool = Field(
        description="The result does not count: a card is being tried, or a take-back crossed a hidden card."
    )
    set: TableSet | None = Field(
        description="The shared set that it plays. Its owner can see the finished game."
    )
    draft: str | None = Field(description="The id of the draft whose duel this is.")
    feedback: FeedbackState | None = Field(description="Null if the ending asks no questions.")
    tutorial: TutorialProgress | None
    daily: str | None = Field(description="The date, if this is a daily deal.")
    chapter: TableChapter | None = Field(description="Null unless it plays a chapter of a campaign.")
    rematch: str | None = Field(description="The id of this table's rematch.")
    next_table: str | None = Field(description="The id of the table to which a shared screen goes on.")
    standing_pass: StandingPassInfo | None = Field(description="Null if the viewer cannot pass in advance.")
    ticket: str | None = Field(description="Names the viewer's present question. Null if it is not asked.")
    since: int = Field(description="The number of the first of `events`.")
    hosting: bool = Field(description="The viewer has the host's powers.")
    may_seat_bots: bool = Field(description="The host may, and so may a guest at a rematch with no host.")
    claim: int | None = Field(description="The seat that is kept for the viewer's token.")
    spectators: int
    screens: int = Field(description="How many shared screens are showing the table.")
    locked: bool
    hints: bool = Field(description="Its players may ask for hints.")
    askable: list[Askable] = Field(description="The bots that the viewer may ask for a price just now.")
    clock: float | None = Field(description="The seconds that each move may take.")
    time_limit: float | None = Field(description="The seconds for the present question or pause.")
    deadline: float | None = Field(description="When the clock runs out, in seconds since 1970.")
    awaited_since: float | None = Field(description="Since when the table has waited for the viewer, if so.")
    pause: list[int] = Field(description="In a pause for talk, the seats that are not yet ready.")
    silence: str | None = Field(description="Why the viewer cannot chat just now.")
    talk: list[ChatLineInfo] = Field(description="The lines from number `heard` of the request on.")
    heard: int = Field(description="How many lines there are in all. Send it as the next `heard`.")
    undoable: UndoableInfo | None = Field(description="The viewer's last choice, if it may be taken back.")
    take_back: TakeBack | None = Field(description="A request that waits for its answers.")
    take_backs: int = Field(description="When it rises, the log has been shortened: read it again from 0.")


class TableId(ResponseBody):
    id: str = Field(description="Unguessable: knowing it is the invitation.")


class OpenedTable(TableId):
    host_token: str = Field(description="Given once. As a bearer token it has the host's powers.")


class ServerInfo(ResponseBody):
    now: float = Field(description="The server's clock, in seconds since 1970.")
    addresses: list[str] = Field(description="Where other machines find this server, the likeliest first.")
    public: bool = Field(description="The one address was set by `--public-url`.")


class SeatToken(ResponseBody):
    token: str = Field(description="Given once. Send it back as `Authorization: Bearer`.")


class Stored(ResponseBody):
    ok: Literal[True]


class ReplayStep(ResponseBody):
    moves: int = Field(description="How many of the record's moves have then been played.")
    events: list[EventInfo]
    changes: Changes = Field(description="To the scene, once the events' changes are applied to its view.")


class Replay(ResponseBody):
    game: str
    players: int
    options: dict[str, Any]
    names: list[str]
    start: SceneInfo
    steps: list[ReplayStep] = Field(description="One for each move that the viewer could notice.")


class Hint(ResponseBody):
    ticket: str = Field(description="The question that it answers.")
    moves: list[Advice] = Field(description="The best first.")


class Price(ResponseBody):
    ticket: str = Field(description="The question at which it holds.")
    quote: Quote


class ReviewPage(ResponseBody):
    decisions: int = Field(description="How many real choices the seat made in the whole game.")
    verdicts: list[Verdict] = Field(description="On the next few of them, from `first` on.")


class SeatedTable(TableId, SeatToken):
    pass
