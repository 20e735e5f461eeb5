"""The state of a game in play: the one interface that tables, bots and the lab all drive."""

from typing import Any, Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from grimdeck.engine.chance import FOR_PLAYOUTS, Chance, check_seed, seeded
from grimdeck.engine.errors import MoveError, SetupError, quoted
from grimdeck.engine.log import Log
from grimdeck.engine.menu import Menu
from grimdeck.engine.pickling import reduce_state
from grimdeck.engine.validation import as_int

MAX_MOVE_LENGTH: Final = 500


@mypyc_attr(allow_interpreted_subclasses=True)
class State:
    """A game at a question, or at its end. `apply` does not check its action: `Match` does."""

    def __init__(self, players: i64, chance: Chance) -> None:
        self.players = players
        self.chance = chance
        self.log: Log | None = None
        self.table_setup: Any = None
        """The `Setup` of the match or environment that it came from."""

    def event_log(self) -> Log | None:
        """The log, if it keeps events. Asking first spares making an event that would be dropped."""
        return self.log if self.log is not None and self.log.keeps_events else None

    def to_move(self) -> i64:
        """The first seat that is asked, or -1 at the end."""
        raise NotImplementedError

    def waiting_on(self) -> list[int]:
        """Every seat that is asked, in rising order."""
        seat = self.to_move()
        return [] if seat < 0 else [seat]

    def actions(self, seat: i64) -> list[int]:
        """The seat's legal actions. Empty if it is not asked."""
        raise NotImplementedError

    def add_actions(self, menu: Menu, seat: i64) -> None:
        """`actions` for an asked seat. A compiled game can do this without the list."""
        for action in self.actions(seat):
            menu.add(action)

    def apply(self, seat: i64, action: i64) -> None:
        """Take a legal action, and play on to the next question or the end."""
        raise NotImplementedError

    def clone(self) -> "State":
        """An independent copy. It has no log, but for what `inherit_from` gives it."""
        raise NotImplementedError

    def inherit_from(self, original: "State") -> None:
        """Let a clone keep the original's set-up, and what the seats remember if a summary holds that."""
        self.table_setup = original.table_setup
        if original.log is not None and not original.log.keeps_clues:
            self.log = original.log.summary(self.players)

    def __copy__(self) -> "State":
        twin = self.clone()
        twin.inherit_from(self)
        return twin

    def __deepcopy__(self, memo: object) -> "State":
        return self.__copy__()

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce_state(self, None if self.log is None or self.log.keeps_clues else self.log)

    def hidden_parts(self) -> list[Any] | None:
        """All that an outline lacks, as plain data to pickle. With None, its attributes are pickled."""
        return None

    def restore_hidden_parts(self, parts: list[Any]) -> None:
        raise NotImplementedError

    def information_key(self, seat: object) -> bytes:
        """16 bytes, equal for two states of a table if the seat has the same observation and actions."""
        if self.table_setup is None:
            raise SetupError("This state has no key, since its game's clone does not call inherit_from.")
        key: bytes = self.table_setup.information_key(self, seat)
        return key

    def scores(self) -> list[float]:
        """A score for each seat. All are 0 until the end."""
        raise NotImplementedError

    def winners(self) -> list[int]:
        """The seats that won, in rising order. Empty until the end."""
        raise NotImplementedError

    def spell(self, action: object) -> str:
        number = action if isinstance(action, int) else as_int(action)
        text = self.spelling_of(number) if number is not None and 0 <= number < 1 << 62 else None
        if text is None:
            raise MoveError(f"No move has the number {quoted(action)}.")
        return text

    def parse(self, text: object) -> int:
        """The action that `text` spells, legal or not. Raises `MoveError` if it spells none."""
        if not isinstance(text, str) or len(text) > MAX_MOVE_LENGTH:
            raise MoveError(f"A move is one short line of text, not {quoted(text)}.")
        return self.action_of(str(text))

    def spelling_of(self, action: i64) -> str | None:
        raise NotImplementedError

    def action_of(self, text: str) -> int:
        raise NotImplementedError

    def random_action(self, seat: i64, chance: Chance) -> i64:
        """A uniform pick among `actions`. A game may make the same pick without the list."""
        actions = self.actions(seat)
        return actions[chance.below(len(actions))]

    def playout(self, seed: object) -> i64:
        """Play uniformly to the end, and return how many decisions that took. It drops a summary log."""
        chance = seeded(check_seed(seed), FOR_PLAYOUTS)
        if self.log is not None and not self.log.keeps_clues:
            self.log = None
        return self.play_at_random(chance)

    def play_at_random(self, chance: Chance) -> i64:
        decisions: i64 = 0
        seat = self.to_move()
        while seat >= 0:
            self.apply(seat, self.random_action(seat, chance))
            decisions += 1
            seat = self.to_move()
        return decisions

    def fill(self, zone: i64, cards: vec[i64]) -> None:
        """Put sampled cards, given in rising order, into a hidden zone of an outline."""
        raise NotImplementedError

    def improvise(self, viewer: i64) -> bool:
        """Finish a sampled world: draw the deck orders and secret choices that the viewer missed.

        False if no such choices fit these cards, so that they must be drawn again.
        """
        return True

    def show_own_secrets(self, log: Log) -> None:
        """Give each seat of a sampled world the clues to what it now holds."""
