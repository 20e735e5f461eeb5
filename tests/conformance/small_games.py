"""Games from outside that are unlike Oh Hell, and give only what they must."""

from grimdeck import MoveError
from grimdeck.authoring import (
    EVERYONE,
    Area,
    Board,
    Game,
    Heuristic,
    Layout,
    MoveDescription,
    Section,
    State,
    only,
    seat_of,
)


class Naming(State):
    """Each seat names 1, 2 or 3 in secret. The sum of three rounds' numbers picks the winner."""

    def __init__(self, players, chance, total=0, rounds=0, named=None):
        super().__init__(players, chance)
        self.total, self.rounds, self.named = total, rounds, list(named or [0] * players)

    def clone(self):
        return type(self)(self.players, self.chance.clone(), self.total, self.rounds, self.named)

    def waiting_on(self):
        return [seat for seat, number in enumerate(self.named) if not number and self.rounds < 3]

    def to_move(self):
        return [*self.waiting_on(), -1][0]

    def actions(self, seat):
        return [1, 2, 3] if seat in self.waiting_on() else []

    def apply(self, seat, action):
        self.named[seat] = action
        if all(self.named):
            if self.log is not None:
                self.log.tell(EVERYONE, {"type": "named", "numbers": self.named})
            self.total, self.rounds = self.total + sum(self.named), self.rounds + 1
            self.named = [0] * self.players

    def winners(self):
        return [self.total % self.players] if self.rounds == 3 else []

    def scores(self):
        return [float(seat in self.winners()) for seat in range(self.players)]

    def spelling_of(self, action):
        return str(action) if 1 <= action <= 3 else None

    def action_of(self, text):
        if text not in ("1", "2", "3"):
            raise MoveError("Name 1, 2 or 3.")
        return int(text)

    def improvise(self, viewer):
        self.named = [1 + self.chance.below(3) if number is None else number for number in self.named]
        return True


class Morra(Game):
    name, title, tagline = "morra", "Morra", "Name a number."
    min_players, default_players, max_players = 1, 2, 3

    def begin(self, players, rules, chance, log):
        state = Naming(players, chance)
        state.log = log
        return state

    def position(self, state):
        return {"total": state.total, "rounds": state.rounds, "named": state.named.copy()}

    def view(self, state, viewer):
        named = [None if n and not viewer & only(seat) else n for seat, n in enumerate(state.named)]
        return self.position(state) | {
            "named": named,
            "waiting_on": state.waiting_on(),
            "seat": seat_of(viewer),
        }

    def outline(self, view, rules, chance):
        return Naming(len(view["named"]), chance, view["total"], view["rounds"], view["named"])

    def narrate(self, event, view, names):
        return f"They named {event['numbers']}."

    def prompt(self, view, names):
        return "Name a number." if view["waiting_on"] else "It is over."


class LaidOutMorra(Morra):
    def layout(self, view, names):
        seats = [Area({name: number or "?"}) for name, number in zip(names, view["named"], strict=True)]
        return Layout(Area(), seats, f"Round {view['rounds'] + 1}")


class AlwaysTwo(Heuristic):
    def choose(self, world, seat, chance):
        return 2

    def evaluate(self, world, seat):
        return world.scores()[seat]


class ShoutingBoard(Board):
    def draw(self, view, names):
        return f"TOTAL {view['total']}"


class FullMorra(Morra):
    """It brings all that a game may: rules of thumb, a board, words for its moves, and a view mid-move."""

    heuristic = AlwaysTwo()

    def terminal_board(self):
        return ShoutingBoard(self)

    def describe(self, view, names):
        return [Section("Morra", [["Total", str(view["total"])]])]

    def describe_move(self, view, action, names):
        return MoveDescription(f"Name {action}", {"number": action}, f"It adds {action}.")

    def view_mid_move(self, state, viewer):
        return {"total": state.total}
