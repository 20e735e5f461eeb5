"""A game's tutorial, played through once, so that a table can tell how far along it is."""

from collections.abc import Sequence
from functools import cache

from grimdeck.engine.log import Json
from grimdeck.engine.tutorial import LEARNER, Lesson, Tutorial
from grimdeck.match.match import start_without_files
from grimdeck.match.registry import find_game
from grimdeck.match.setup import as_played

Moves = Sequence[tuple[int, str]]

_SEED = 0


class TutorialScript:
    """Seats are followed one by one, since sealed answers may come in any order."""

    def __init__(self, game: str, tutorial: Tutorial) -> None:
        players = len(tutorial.others) + 1
        match = start_without_files(game, players, _SEED, tutorial.options, tutorial.position())
        self.opening = match.record()
        self.bot = tutorial.bot
        self.length = len(tutorial.lessons)
        self._moves: list[list[str]] = [[] for _ in range(players)]
        self._lessons: dict[int, list[tuple[int, Lesson]]] = {}
        """Numbered from 1, by how many moves the learner has made before them."""

        lessons = list(enumerate(tutorial.lessons, 1))
        scripts = {seat: list(moves) for seat, moves in tutorial.others.items()}
        scripts[LEARNER] = [lesson.move for _, lesson in lessons if lesson.move]
        while any(scripts.values()):
            seat, state = match.waiting_on()[0], match.state()
            forced = find_game(game).forced(state, seat, state.actions(seat))
            move = scripts[seat].pop(0) if forced is None else state.spell(forced)
            if seat == LEARNER and forced is None:
                due = 1 + next(place for place, (_, lesson) in enumerate(lessons) if lesson.move)
                self._lessons[len(self._moves[seat])], lessons = lessons[:due], lessons[due:]
            match.play(seat, move)
            self._moves[seat].append(move)
        self._lessons[len(self._moves[LEARNER])] = lessons

    def next_move(self, played: Moves, seat: int) -> str | None:
        """None once the seat's script has run out, or the game has left it."""
        made = self._made(played)
        return next(iter(self._moves[seat][made[seat] :]), None) if made else None

    def lessons_due(self, played: Moves) -> list[tuple[int, Lesson]] | None:
        """The lessons for the learner's next question. None once the script is finished, or was left."""
        made = self._made(played)
        if not made or made[LEARNER] > len(self._moves[LEARNER]):
            return None
        return self._lessons.get(made[LEARNER], [])

    def _made(self, played: Moves) -> list[int]:
        """How many moves each seat has made. Empty if one was not as scripted."""
        made = [0] * len(self._moves)
        for seat, move in played:
            if made[seat] < len(self._moves[seat]) and move != self._moves[seat][made[seat]]:
                return []
            made[seat] += 1
        return made


@cache
def script_for_game(game: str) -> TutorialScript | None:
    tutorial = find_game(game).tutorial
    return None if tutorial is None else TutorialScript(game, tutorial)


def script_for_header(header: Json) -> TutorialScript | None:
    """None for a table that opened on the deal of another release's tutorial."""
    script = script_for_game(header["game"])
    return script if script and _deal(script.opening) == _deal(header) else None


def _deal(header: Json) -> Json:
    return header | {"moves": [], "options": as_played(find_game(header["game"]), header["options"])}
