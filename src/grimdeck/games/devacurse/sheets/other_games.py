"""The wording of other card games. It is recognised in order to give advice, and never taken for ours."""

import re

from grimdeck.games.devacurse.rules.constants import SKILL_NAMES
from grimdeck.sheets.normalize import plain

FOREIGN_WORDS = {
    "soldier": ("creature", "minion", "unit", "monster", "follower"),
    "hero": ("champion", "leader", "commander"),
    "invention": ("artifact", "artefact", "enchantment", "item"),
    "incantation": ("spell", "sorcery"),
    "flash": ("instant", "trick"),
    "wind": ("air",),
    "swift": ("haste", "charge", "rush"),
    "pierce": ("trample", "overwhelm"),
    "drain": ("lifelink", "lifesteal"),
    "steadfast": ("vigilance",),
}
# Each habit, with a sentence that says it in the effect language.
EXAMPLES = {
    r"\bany target\b": "Deal 2 damage to a soldier or hero.",
    r"\btarget\b": "Deal 2 damage to a soldier.",
    r"\b(an?|or|enemy|that|other) player\b": "Deal 2 damage to the enemy.",
    r"\b(all|every)\b": "Deal 1 damage to each enemy soldier.",
    r"\bopponent|\bloses\b": "Deal 2 damage to the enemy.",
    r"\blose\b": "Deal 2 damage to yourself.",
    r"\byou (gain|draw|discard|may)\b": "Gain 2 life and draw a card.",
    r"\b(dies|is destroyed)\b": "When this falls, draw a card.",
    r"\b(enters|is called|played|summoned)\b": "When called, draw a card.",
    r"\bis sacrificed\b": "When sacrificed, draw a card.",
    r"\bat the (start|beginning)\b|\beach turn\b": "Each spiral, gain 1 life.",
    r"\bgraveyard\b|\breturn .* from\b": "Recover a soldier from your cenotaph.",
    r"\b(owner|to your hand)": "Return a soldier to hand.",
    r"\b(gets?|until|this turn)\b": "Give a soldier +2/+2 this spiral.",
    r"\byour (other )?soldiers\b|\byou control\b": "While in play, each friendly soldier has +1/+1.",
    r", (soldier|hero|invention|prayer)\b": "Destroy a soldier or hero or invention.",
    r"\bblessings? and (an?|\d)\b": "Make a fire blessing and make a water blessing.",
    r"\band (swift|flying|reach|steadfast|first|pierce|drain)": (
        "Give a soldier flying this spiral, and give it swift this spiral."
    ),
    r"\bheal (an?|each|this)\b": "Heal 3 damage from a friendly hero.",
    r"\b(tap|exhaust)\b": "Deplete an enemy soldier.",
    r"\b(untap|ready)\b": "Prompt a friendly soldier.",
}
_SKILLS = {word for skill in SKILL_NAMES for word in (skill, *FOREIGN_WORDS.get(skill, ()))}
_RULES_TEXT = re.compile(
    r"^(when(ever)?|while|pay|deal|heal|gain|draw|discard|destroy|return|recover|give|deplete|prompt|poison|make)"
    r" \w|\b(damage|discards|spiral|cenotaph|battlefield|blessings?|(a|\d+) cards?)\b|(?<!\S)[+-]\d+[ /]"
)


def resembles_skills(text: str) -> bool:
    """Whether a cell lists a skill, in our words or another game's."""
    parts = re.split("[,;/|]", re.sub(r"first[ _]?strike", "first-strike", plain(text)))
    return any(words and _SKILLS.issuperset(words) for words in map(str.split, parts))


def resembles_an_effect(text: str) -> bool:
    """Whether a cell reads like a card's rules. A first draft is seldom in our language."""
    return _RULES_TEXT.search(plain(text)) is not None


def advised(sentence: str, fault: str) -> str:
    """A sentence's fault, with an example in place of the nearest word, which would mislead."""
    example = next((ours for habit, ours in EXAMPLES.items() if re.search(habit, sentence.lower())), None)
    found, stumble, _ = fault.partition(" is not understood.")
    return f'{found}{stumble} It is worded like this: "{example}"' if example and stumble else fault
