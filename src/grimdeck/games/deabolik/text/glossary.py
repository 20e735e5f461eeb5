"""The title and printed text of every Devil, card and Year Event."""

from grimdeck.engine.rulebook import GlossaryItem
from grimdeck.games.deabolik.rules.cards import DEVIL_NAMES, EVENT_NAMES, HORDE_NAMES, UNIQUE_NAMES

_POWERS = [
    "Before the loot is picked, may pay a Soul to jump one place ahead.",
    "After a free pick, may also buy an upcoming 8 for a Soul.",
    "May skip both Table steps of a Year, but never just one.",
    "May make his free pick from the deck, unseen.",
    "In Discard, may sell hand cards and Artifacts for a Soul each.",
    "While allied, counts at least one of every number.",
]
_UNIQUES = [
    ("Artifact", "See next Year's Event. Once Reinforcements are shown, you may add a Horde, up to three."),
    ("Artifact", "Gain a Soul at the end of each Loot phase."),
    ("Artifact", "Keep one tabled Horde for next Year."),
    ("Artifact", "After Loot, you may buy the top Unique for a Soul. Your card limit is 15."),
    ("Artifact", "Counts as a 9, and wins Dominance ties in place of age."),
    ("Event", "Cancel another Devil's Event as it is cast."),
    ("Event", "Give a Devil one of your Oaths. It must support you this Year."),
    ("Event", "Two Devils cannot trade or agree an alliance this Year."),
    (
        "Event",
        "Skip your Pick and Table for a Soul. Or a rival must skip a turn for one, or lose half its Souls.",
    ),
    ("Event", "Take another Devil's Artifact."),
    ("Event", "Take another Devil's tabled Horde, and skip your Pick and Table."),
    ("Ritual", "Discard any tabled Horde."),
    ("Sticky Ritual", "Counts as a 6, a 7 and a 10."),
    ("Ritual", "Gain an Artifact from the deck or the discards."),
    ("Sticky Ritual", "In Dominance, burns all your Souls: 1, 2, 4 or 7 make one, two, three or four 8s."),
    ("Ritual", "Every Devil but you and your ally discards its highest tabled Horde."),
    ("Sticky Ritual", "Others pay a Soul more for their first purchase, and you make their free picks."),
    ("Sticky Ritual", "No Ritual can touch you, and yours cannot be cancelled. Vortex can discard this."),
    ("Ritual", "Another Devil must give you a card of its choice, other than an Oath."),
    (
        "Ritual",
        "Cancel a Ritual that is not sticky as it is cast. Or discard a sticky Ritual or an Artifact.",
    ),
]
_YEAR_EVENTS = [
    "In the second round, a lone Devil may give an Oath to force another to support it.",
    "This Year's loot is Hordes.",
    "It is auctioned for Souls, and counts as two of every number this Year.",
    "No talk, no trades and no alliances.",
    "Nobody gains a Soul in Summon.",
    "Summon gives two Souls.",
]


def title(name: str) -> str:
    if name.startswith("oath-"):
        return f"Oath of {title(name.removeprefix('oath-'))}"
    return " ".join(word if word in ("of", "in", "the") else word.title() for word in name.split("-"))


def _entries() -> list[GlossaryItem]:
    rows = [(name, "Horde", "D27", f"Counts as one {name[6:]} in Dominance.") for name in HORDE_NAMES]
    for number, (name, power) in enumerate(zip(DEVIL_NAMES, _POWERS, strict=True), start=1):
        rows.append((name, "Devil", f"P{number}", power))
        rows.append((f"oath-{name}", "Oath", "D38", f"At the end, scores the Influence of {title(name)}."))
    for number, (name, (kind, text)) in enumerate(zip(UNIQUE_NAMES, _UNIQUES, strict=True), start=1):
        rows.append((name, kind, f"U{number}", text))
    for number, (name, text) in enumerate(zip(EVENT_NAMES, _YEAR_EVENTS, strict=True), start=1):
        rows.append((name, "Year Event", f"Y{number}", text))
    return [GlossaryItem(name, title(name), kind, rule, text) for name, kind, rule, text in rows]


GLOSSARY = tuple(_entries())
ENTRIES = {entry.name: entry for entry in GLOSSARY}
