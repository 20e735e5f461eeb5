"""Dark Trickery as the rest of grimdeck meets it."""

from collections.abc import Sequence

from grimdeck.engine.bits import each
from grimdeck.engine.chance import Chance
from grimdeck.engine.game import Game
from grimdeck.engine.log import Json, Log
from grimdeck.games.dark_trickery import words
from grimdeck.games.dark_trickery.encoding import VigilEncoding
from grimdeck.games.dark_trickery.etiquette import VigilEtiquette
from grimdeck.games.dark_trickery.measures import VigilMeasures
from grimdeck.games.dark_trickery.moves import LEAVE, MOVE, PLAY
from grimdeck.games.dark_trickery.options import OPTIONS, with_track
from grimdeck.games.dark_trickery.position import start_at, write_position
from grimdeck.games.dark_trickery.state import MOVING_A_CUBE, Rules, Vigil, empty_table
from grimdeck.games.dark_trickery.tutorial import TUTORIAL
from grimdeck.games.dark_trickery.view import outline_of, view_of


class DarkTrickery(Game[Vigil]):
    name = "dark-trickery"
    title = "Dark Trickery"
    tagline = "Win tricks together to close five gates, before a Great Old One gets through."
    credit = "Published through The Game Crafter."
    cooperative = True
    min_players, default_players, max_players = 2, 4, 6
    options = OPTIONS
    rules_version = 1
    etiquette = VigilEtiquette()
    measures = VigilMeasures()
    tutorial = TUTORIAL
    move_help = (
        ("play CARD", "Play a card, such as play ash-3, play fang-follower or play void-sign."),
        ("move SUIT", "Take a Knowledge cube from that gate, for the gate that won the trick."),
        ("leave", "Move no cube."),
        ("cull CARD", "Remove a card of a newly closed gate from the game."),
        ("done", "Stop culling."),
    )

    def settle_options(self, players: int, options: Json, position: object) -> Json:
        return with_track(players, options)

    def rules_for(self, options: Json) -> Rules:
        return Rules(options)

    def begin(self, players: int, rules: Rules, chance: Chance, log: Log | None) -> Vigil:
        vigil = empty_table(players, rules, chance)
        vigil.log = log
        vigil.set_up()
        return vigil

    def begin_at(self, position: object, players: int, rules: Rules, chance: Chance, log: Log) -> Vigil:
        vigil = empty_table(players, rules, chance)
        start_at(vigil, position, log)
        return vigil

    def position(self, state: Vigil) -> Json:
        return write_position(state)

    def view(self, state: Vigil, viewer: int) -> Json:
        return view_of(state, viewer)

    def outline(self, view: Json, rules: Rules, chance: Chance) -> Vigil:
        return outline_of(view, rules, chance)

    def encoding(self, players: int, rules: Rules) -> VigilEncoding:
        return VigilEncoding(players, rules)

    def why_not(self, state: Vigil, seat: int, action: int) -> str:
        return words.why_not(state, seat, action)

    def temptations(self, state: Vigil, seat: int) -> list[int]:
        return list(range(MOVE, LEAVE)) if state.phase == MOVING_A_CUBE else each(state.hands[seat], PLAY)

    def narrate(self, event: Json, view: Json, names: Sequence[str]) -> str:
        return words.narrate(event, names)

    def prompt(self, view: Json, names: Sequence[str]) -> str:
        return words.prompt(view, names)


GAME = DarkTrickery()
