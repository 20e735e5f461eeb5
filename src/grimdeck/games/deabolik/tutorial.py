"""The fourth Year of a game for four, in which the learner sells its support for Oaths."""

from collections import Counter

from grimdeck.engine.log import Json
from grimdeck.engine.tutorial import Lesson, Tutorial
from grimdeck.games.deabolik.rules.cards import UNIQUE_NAMES

_DEVILS = ["baalzebub", "lilith", "belial", "mammon"]
_HORDES = {6: 6, 7: 7, 8: 8, 9: 9, 10: 10}  # D2


def _hordes(*numbers: int) -> list[str]:
    return [f"horde-{number}" for number in numbers]


def _position() -> Json:
    held = [(7, 9), (8, 8), (7, 7), (10, 10)]
    available, upcoming, top = (7, 8, 9, 10), (6, 8, 9, 10, 7, 6), (9, 10, 8, 6)
    placed = Counter([*(number for hand in held for number in hand), *available, *upcoming, *top])
    left = Counter(_HORDES) - placed
    # A few of each number in turn, as a shuffle might leave them.
    rest = [number for copy in range(max(left.values())) for number in left if left[number] > copy]
    loot = ["wand-of-might", "bury", "soul-stones", "conjuration"]
    return {
        "year": 4,
        "order": [2, 1, 0, 3],
        "devils": _DEVILS,
        "souls": [2, 1, 1, 1],
        "influence": [2, 2, 3, 2],
        "debt": [0] * 4,
        "hands": [[f"oath-{devil}"] * 6 + _hordes(*hand) for devil, hand in zip(_DEVILS, held, strict=True)],
        "tables": [[]] * 4,
        "oaths_traded": [[0] * 4] * 4,
        "available": _hordes(*available),
        "upcoming": _hordes(*upcoming),
        "horde_deck": _hordes(*top, *rest),
        "horde_discard": [],
        "unique_deck": loot + [name for name in UNIQUE_NAMES if name not in loot],
        "unique_discard": [],
        "event_deck": ["world-war", "elder-wisdom", "time-of-virtue"],
    }


_LESSONS = (
    Lesson(
        "Four Devils",
        "You are Baalzebub, and it is Year 4 of 6. Each Year, the strongest Devils gain Influence, "
        "which is the crown on each panel.",
        at="The Devils, in turn order",
    ),
    Lesson(
        "Hordes",
        "Strength is having the most Hordes of one number on your table. You hold a 7 and a 9.",
        at="Your hand",
    ),
    Lesson("Collect a number", "Each turn you may take one Horde free. Take the 7.", move="take horde-7"),
    Lesson(
        "Lay one", "Only tabled Hordes count, and you must lay at least one. Lay a 7.", move="table horde-7"
    ),
    Lesson("Keep them guessing", "Your hand is secret, so keep the rest. Press Done.", move="done"),
    Lesson(
        "Oaths make the winner",
        "At the end, each Oath in your hand scores the Influence of the Devil that it names. "
        "So get the Oaths of whoever is rising.",
        at="Your hand",
    ),
    Lesson(
        "An offer",
        "A Year's second round is for bargains. Belial collects 7s too, and offers two of his Oaths "
        "for your support. Allies count their Hordes together, and the leader takes the Influence.",
        at="The offer on the table",
    ),
    Lesson("Accept it", "His gain will be yours too, so accept.", move="accept"),
    Lesson(
        "Your own bargains",
        "In later Years, this is when to offer Souls, cards or your Oaths to anyone. For now, press Go on.",
        move="done",
    ),
    Lesson(
        "Souls are money",
        "No 7 is free this time, but an upcoming Horde can be bought for a Soul. Buy the 7.",
        move="buy upcoming 0",
    ),
    Lesson("Enough", "You could buy up to three. Keep your last Soul, and press Done.", move="done"),
    Lesson("Lay another", "Lay a second 7.", move="table horde-7"),
    Lesson("Save one", "Keep the last 7 as a surprise. Press Done.", move="done"),
    Lesson(
        "Who would win now",
        "This is how the forces rank as they stand. On equal counts, the lower number wins.",
        at="Dominance now",
    ),
    Lesson(
        "Reinforcements",
        "Before the count, all lay up to three more cards face down. Choose your 7, and then lay it.",
        move="reinforce horde-7",
    ),
    Lesson(
        "A good Year",
        "Your alliance came first. You gained a Soul, and Belial gained 2 Influence, "
        "so each of his Oaths in your hand is worth 2 more.",
        at="Your hand",
    ),
    Lesson(
        "The loot",
        "Whoever gained Influence picks last from these Unique cards. "
        "Take Bury: cast at the start of a turn, "
        "it discards any tabled Horde.",
        move="loot bury",
    ),
    Lesson(
        "Hell is yours to take",
        "Tabled Hordes and alliances end with the Year. Two Years remain, and the Devil with the most "
        "Influence then gains 2 more as Overlord. Ask for a Hint whenever you like.",
        at="Hint",
    ),
)

TUTORIAL = Tutorial(
    _position,
    _LESSONS,
    others={
        1: [
            *("take horde-8", "done"),
            *("done", "take horde-8", "done"),
            *("reinforce horde-8", "pass"),
        ],
        2: [
            *("take horde-9", "done", "table horde-7", "done"),
            *("offer 0", "give oath", "give oath", "lead", "send", "done"),
            *("take horde-9", "done", "table horde-7", "done", "reinforce"),
        ],
        3: [
            *("take horde-10", "table horde-10", "done"),
            *("done", "take horde-10", "done"),
            *("reinforce", "loot soul-stones", "loot conjuration"),
        ],
    },
    bot="easy",
)
