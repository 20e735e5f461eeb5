"""Short menus, in which the many ways to spend a prayer do not drown the real moves."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from grimdeck.engine.words import listed
from grimdeck.games.devacurse.rules.constants import ELEMENT_NAMES
from grimdeck.games.devacurse.rules.cost import Cost
from grimdeck.games.devacurse.terminal.naming import own_side
from grimdeck.games.devacurse.terminal.notes import split_target
from grimdeck.games.devacurse.text.words import title
from grimdeck.terminal.board import Menu, View

MOST_TARGETS = 3
SPENDING = ("deplete ", "sacrifice ")


def arrange(legal: Sequence[str], view: View) -> Menu:
    families: defaultdict[str, list[str]] = defaultdict(list)
    for move in legal:
        if not move.startswith((*SPENDING, "pray ")):
            families[split_target(move)[0]].append(move)
    numbered, patterns = [], []
    if any(move.startswith("pray ") for move in legal):
        patterns += [
            ("open CARD", "pays with its element. For CARD, type its letter"),
            ("closed CARD", "pays only numbers, but can still be called"),
        ]
    for family, moves in families.items():
        if len(moves) > MOST_TARGETS and family != "target":
            patterns.append((f"{family} TARGET", _targets(moves)))
        else:
            numbered += moves
    return Menu(numbered, patterns + _spending(legal, view))


def _targets(moves: Sequence[str]) -> str:
    places: defaultdict[str, list[str]] = defaultdict(list)
    for move in moves:
        *area, last = split_target(move)[1]
        places[" ".join(area)].append(last)
    return "; ".join(f"{area} {listed(ends, 'or')}" for area, ends in places.items())


def _spending(legal: Sequence[str], view: View) -> list[tuple[str, str]]:
    if not any(move.startswith(SPENDING) for move in legal):
        return []
    uses = _uses_of_a_sacrifice(legal, view)
    return [("sacrifice K", "; ".join(uses) or "or deplete K, to make blessings by hand")]


def _uses_of_a_sacrifice(legal: Sequence[str], view: View) -> list[str]:
    """What giving up prayers might achieve now. It may overstate, since the rules have the last word."""
    side, cards, kind = own_side(view), view["cards"], view["question"]["kind"]
    types = ("soldier", "invention", "incantation", "flash") if kind == "calling" else ("flash",)
    open_now = {split_target(move)[0] for move in legal}
    calls = {f"call {slug}": slug for slug in side["hand"]} | {
        f"call prayer {place}": prayer["card"]
        for place, prayer in enumerate(side["temple"])
        if not prayer["open"] and not prayer["depleted"]
    }
    wanted = [
        title(view, slug)
        for move, slug in calls.items()
        if move not in open_now
        and cards[slug]["type"] in types
        and _needs_a_sacrifice(cards[slug]["cost"], move, view)
    ]
    uses = [f"could pay for {listed(dict.fromkeys(wanted), 'or')}"] if wanted else []
    only_passing = all(move.startswith((*SPENDING, "pass", "done")) for move in legal)
    may_matter = only_passing or kind in ("calling", "block", "flashes")
    for place, prayer in enumerate(side["temple"] if may_matter else []):
        sentences = cards[prayer["card"]]["effect"].split(".")
        uses += [f"[{place}] {each.strip()}" for each in sentences if "when sacrificed" in each.lower()]
    if kind == "calling" and not uses and _has_an_unused_ability(open_now, view):
        uses.append("might pay for an ability")
    return uses


def _needs_a_sacrifice(cost: str, call: str, view: View) -> bool:
    """V8 and V9: a prompt prayer is good for one blessing, and every prayer for one more."""
    side = own_side(view)
    at_hand, at_most = Counter(side["blessings"]), Counter(side["blessings"])
    for place, prayer in enumerate(side["temple"]):
        if call != f"call prayer {place}":
            kind = view["cards"][prayer["card"]]["element"] if prayer["open"] else "unaligned"
            at_hand[kind] += not prayer["depleted"]
            at_most[kind] += 2 - prayer["depleted"]
    elements, total = Counter(part for part in cost.split("+") if part in ELEMENT_NAMES), Cost(cost).total
    covered = [elements <= blessings and total <= blessings.total() for blessings in (at_hand, at_most)]
    return covered == [False, True]


def _has_an_unused_ability(open_now: set[str], view: View) -> bool:
    side = own_side(view)
    pieces = side["battlefield"] + side["arena"] + side["inventions"]
    unused = [each for each in pieces if not each["used"] and ":" in view["cards"][each["card"]]["effect"]]
    return len(unused) > sum(move.startswith("use ") for move in open_now)
