"""Puts the habitual wordings of other card games into ours. Each has only one meaning here.

No rewrite matches a text that is in our wording already, so a card that is read again stays as it is.
"""

import re
from collections.abc import Callable
from functools import cache

from grimdeck.engine.errors import SetupError
from grimdeck.games.devacurse.rules.constants import ELEMENT_NAMES, SKILL_NAMES
from grimdeck.games.devacurse.rules.effects.lexer import tokens_of
from grimdeck.games.devacurse.rules.effects.parser import parse, read_alone, sentences_of, with_durations

TYPE_SYNONYMS = {
    **dict.fromkeys(("creature", "minion", "unit", "monster"), "soldier"),
    **dict.fromkeys(("artifact", "artefact", "enchantment"), "invention"),
    "sorcery": "incantation",
    "instant": "flash",
}
SKILL_SYNONYMS = {
    **dict.fromkeys(("haste", "charge"), "swift"),
    **dict.fromkeys(("lifelink", "lifesteal"), "drain"),
    **dict.fromkeys(("deathtouch", "poisonous"), "deadly"),
    "trample": "pierce",
    "vigilance": "tireless",
    "hexproof": "warded",
    "divine-shield": "shielded",
    "defender": "cannot-attack",
}

# Parts of patterns. In a pattern or a replacement below, <NAME> stands for one of these.
_PARTS = {
    "SENTENCE": r"(?P<start>^|(?<=\.) ?)",
    "CLAUSE": r"(?P<start>^|(?<=[.,:;]) ?(?:(?:then|and|or) )?| and )",
    "END": r"(?= ?(?:[.,;]|$)| and )",
    "NOUN": "(?:soldier|hero|invention|incantation|flash|event|prayer|player|card)",
    "COUNT": r"(?:\d+|X|an?|one|two|three|four|five|six|seven|eight|nine|ten)",
    "ELEMENT": f"(?:{'|'.join(ELEMENT_NAMES)})",
    "SKILL": rf"(?:{'|'.join(name.replace('-', '[- ]') for name in SKILL_NAMES if 'cannot' not in name)})\b",
    "BOOST": r"[+\u2212\u2013-](?:\d+|X) ?/ ?[+\u2212\u2013-](?:\d+|X)",
    "COST": rf"(?:\d+|X|{'|'.join(ELEMENT_NAMES)})(?:\+\w+)*",
    "OPPONENT": "(?:(?:your|an|each|target|the) opponent|(?:the|your) enemy player|your enemy)",
    "MANY": r"(?:this|the attached \w+|(?:each|your|the enemy's)(?: [\w-]+){1,4}?)",
    "CHOSEN": r"(?:it|(?:an?|another|up to \w+)(?: [\w-]+){1,6}?)",
    "OPENER": r"(?P<opener>(?:an?|another|each other|each|all other|all|every|up to \w+|no|or more) )?",
    "KIND": r"(?P<kind>(?(opener)(?:[\w-]+ ){0,2}?|(?:other )?)[\w-]+)",
    "REST": r",[^.]+(?:\. (?:otherwise|(?:\w+ )?(?:its?|them))\b[^.]*)*",
    "FURTHER": r"(?P<further>(?:destroy|discard|deplete)\b[^.,:]*):",
}

_MANA = {"R": "fire", "G": "earth", "U": "water"}  # White and black have no one element.
# Where these words are used, what is given stays unless the text says otherwise.
_GIVES_FOR_GOOD = re.compile(r"\bminions?\b|(?i:\bbattlecry:|\bdeathrattle:)|[+-]\d+ Attack\b")
_REMINDER = r" ?\([^()]*\)| ?\[[^\[\]]*\]"
_ANYONE = "soldier or hero or player"
_PLURAL_ENDINGS = [
    ("(?<=[a-z][lr])ves", "f"),
    ("(?<!zomb)(?<!pix)(?<!faer)(?<!gen)(?<!valkyr)(?<!brown)(?<!selk)(?<!kelp)(?<!nix)(?<!cook)ies", "y"),
    ("(?:(?<=hero)|(?<=[cs]h)|(?<=ss)|(?<=[eilnoy]x))es", ""),
    ("s", ""),
]

Found = re.Match[str]
Rewrite = tuple[str, str | Callable[[Found], str]]


def _with_article(words: str) -> str:
    return f"{'an' if words[0].lower() in 'aeiou' else 'a'} {words}"


def _singular(plural: str) -> str:
    for ending, singular in _PLURAL_ENDINGS:
        if re.search(f"(?i){ending}$", plural):
            return re.sub(f"(?i){ending}$", singular, plural)
    return plural


def _is_one(count: str) -> bool:
    return count.lower() in ("a", "an", "1", "one")


def _our_type(found: Found) -> str:
    ours = TYPE_SYNONYMS[found["word"].lower().replace("sorcerie", "sorcery")]
    ending = ("es" if ours == "flash" else "s") * bool(found["plural"])
    return (_with_article(ours) if found["article"] else ours) + ending


def _on_side(side: str, found: Found) -> str:
    opener = found["opener"]
    if opener is None:
        return f"your {found['kind']}" if side == "friendly" else f"the enemy's {found['kind']}"
    words = f"{side} {found['kind']}"
    return _with_article(words) if opener.lower() in ("a ", "an ") else opener + words


def _without_card(found: Found) -> str:
    """A Ghost card is a Ghost, but a fire card and a random card need their noun."""
    word = found["word"]
    is_a_subtype = word.istitle() and tokens_of(word)[-1].type == "SUBTYPE"
    is_a_noun = is_a_subtype or re.fullmatch(_PARTS["NOUN"], word, re.IGNORECASE)
    return word + found["plural"] if is_a_noun else found[0]


def _blessings(found: Found) -> str:
    count, kind = found["count"], found["kind"] or "unaligned "
    blessings = f"{kind}blessing{'' if _is_one(count) else 's'}"
    return f"make {_with_article(blessings) if count.lower() in ('a', 'an') else f'{count} {blessings}'}"


def _token(found: Found) -> str:
    is_one = _is_one(found["count"])
    name = found["name"] if found["noun"] or is_one else _singular(found["name"])
    return f"{found['create']}{name} soldier{'' if is_one else 's'}"


def _given_up(found: Found) -> str:
    return "destroy " + re.sub(r"(?i)^(?:(a)n?|(another)) (?:friendly )?", r"\1\2 friendly ", found["cards"])


def _instead(found: Found) -> str:
    def effect(count: str) -> str:
        rest = re.sub(r"(?i)^cards?\b", "card" if _is_one(count) else "cards", found["rest"])
        return f"{found['verb']} {count} {rest}"

    opening = found["start"] + (found["opening"] or "")
    return f"{opening}{found['condition']}, {effect(found['more'])}. Otherwise, {effect(found['count'])}"


def _cost(found: Found) -> str:
    return "+".join(_MANA.get(symbol, symbol) for symbol in re.findall(r"\w+", found[0].upper()))


def _modes(found: Found) -> str:
    bulleted = [", then ".join(sentences_of(mode)) for mode in found["modes"].split("\u2022")[1:]]
    return f"choose one: {'; or '.join(bulleted or sentences_of(found['modes']))}."


def _each_of_them(found: Found) -> str:
    verb = {"have": "has", "cannot": "cannot"}.get(found["verb"].lower(), f"{found['verb']}s")
    return f"{found['start']}each {_singular(found['cards'])} {verb}"


_THEIR_TYPES = "|".join([*TYPE_SYNONYMS, "sorcerie"])
_SYMBOLS: list[Rewrite] = [
    (r"\bcardname\b|~", "this"),
    (r"\{T\}|(?:^|(?<=\. )|(?<=, ))(?:T|tap)(?=[:,])", "deplete this"),
    (r"\badd \{(?a:([RGU]))\}(?!\{)", lambda found: f"add 1 {_MANA[found[1].upper()]} mana"),
    (r"(?:\{(?a:\d+|[XRGU])\})+", _cost),
    (r"\bchoose one ?[:\u2014\u2013-]+ ?(?P<modes>[^.;]+(?:\. [^.;]+)+)\.?$", _modes),
    (r"<SENTENCE>enchant (?=\w+(?:\.|$))", r"\g<start>attach to a "),
    (r"<SENTENCE>equip (<COST>)(?=\.|$)", r"\g<start>pay \2: attach to a friendly soldier"),
    (r"^spell damage \+(\d+)", r"your incantations or flashes deal \1 more damage"),
    (r"(?<=\d/\d) (?-i:(?:white|blue|black|red|green|colou?rless)(?: and)? )+", " "),
    (r"(\d/\d(?: \w+){0,3}) artifact(?= creature)", r"\1"),
]
_WORDS: list[Rewrite] = [
    (_REMINDER, ""),
    ("\u2019", "'"),
    # Minion may be a subtype, so such a word is changed only in lower case, or where a sentence opens.
    (
        rf"\b(?P<article>an? )?(?:^|(?<=\. )|(?-i:(?=[a-z]))|(?=creature))(?P<word>(?a:{_THEIR_TYPES}))"
        r"(?P<plural>s?)\b",
        _our_type,
    ),
    *[
        (rf"(?<!\ba )\b{theirs.replace('-', ' ')}\b(?! soldier)", ours)
        for theirs, ours in SKILL_SYNONYMS.items()
        if not ours.startswith("cannot")
    ],
    (r"\b(?:graveyard|discard pile)\b", "cenotaph"),
    (r"\b(?:library|deck)\b", "universe"),
    (r"\bexile\b", "banish"),
    (r"\b(?:tap|exhaust)\b", "deplete"),
    (r"\b(?:tapped|exhausted)\b", "depleted"),
    (r"\buntap(?:ped)?\b", "prompt"),
    (r"\b(?:dies|is destroyed)\b", "falls"),
    (r"\bturn\b", "spiral"),
    (r"\btoughness\b", "health"),
    (r"\bmana (?:cost|value)\b", "cost"),
    (r"\bcan(?:'t| not)\b", "cannot"),
    (r"\bpermanently\b", "for good"),
    (r"\bgain control\b", "take control"),
    (r"\bor fewer\b", "or less"),
    (r"\bor greater\b", "or more"),
    (r"\b(whenever) you summon an? ([^,]+),", r"\1 another friendly \2 arrives,"),
    (r"\bsummon(s?)\b", r"create\1"),
    (r"\bnon-?(?:creature|minion) spell\b", "non-soldier card"),
    (r"\bnon-?land permanent\b", "card"),
    (r"\b(this|<NOUN>) spell\b", r"\1"),
    (r"\b(?-i:([A-Z][\w-]+)|(<NOUN>)) spells you (?:cast|play)\b", r"your \1\2s"),
    (r"\b(?:enchanted|equipped) soldier\b", "the attached soldier"),
]
_WHO: list[Rewrite] = [
    (r"<SENTENCE>([^.,]+) as long as (?!this is in play)([^.,]+)", r"\g<start>while in play, if \3, \2"),
    (
        r"( (?:enters(?: the battlefield| play)?|comes into play|arrives)) under your control\b",
        r" you control\1",
    ),
    (r"((?:onto|to) the battlefield|to play) under your control\b", r"\1"),
    (r" under your control\b", " you control"),
    (r"\b<OPPONENT>\b", "the enemy"),
    (r"(\bwhenever the enemy [^.,]+, )they (\w+)", r"\1the enemy \2s"),
    (r"\bany target\b", f"a {_ANYONE}"),
    (r"\ball (?:enemies|enemy characters)\b", f"each enemy {_ANYONE}"),
    (r"\ball (friendly )?characters\b", rf"each \1{_ANYONE}"),
    (r"\b(an? (?:random )?(?:enemy |friendly )?)(?-i:character)\b", rf"\1{_ANYONE}"),
    (r"(\bdamage to (?:an|a random) enemy)<END>", rf"\1 {_ANYONE}"),
    (r"\beach of (?=up to)", ""),
    (r"\bcounter (?:target|a) spell\b", "counter a card"),
    (r"\bbecomes the target of [^,:]+", "is chosen"),
    (r"\b(another|up to \w+|two|three) target\b", r"\1"),
    (r"\btarget (\w)", lambda found: _with_article(found[1])),
    (r"\b(?:this (?:soldier|hero|invention|card)|itself)\b", "this"),
    (r"\bthat <NOUN>'s (?:player|controller|owner)\b|\bits (?:controller|owner)(?!')", "its player"),
    (r"\bthat (?:soldier|hero|invention|card)\b(?!')", "it"),
    (r"\bthis's (power|health|cost)\b", r"the \1 of this"),
    (r"\bif you control\b", "if you have"),
    (r"\bif the enemy controls\b", "if the enemy has"),
    (r"\b<OPENER><KIND> (?:you control|of yours)\b", lambda found: _on_side("friendly", found)),
    (r"\b<OPENER><KIND> (?:the enemy controls|you don't control)\b", lambda found: _on_side("enemy", found)),
    (r"\bthe number of your\b", "the number of friendly"),
    (r"\bthe number of the enemy's\b", "the number of enemy"),
    (r"\ball (?!damage)((?:[\w-]+ ){0,3}?[\w-]+s)\b", lambda found: f"each {_singular(found[1])}"),
    (r"\bevery\b", "each"),
    (  # A bare plural is all of them.
        r"<CLAUSE>(?!(?:your|the|their|this|each|another|up|you|and|then|or|<COUNT>)\b)"
        r"(?P<cards>(?:[\w-]+ ){0,2}[\w-]+[^\Wsu]s) (?P<verb>get|gain|have|cannot)\b",
        _each_of_them,
    ),
    (r"(\bdamage to each <NOUN>) and each (?=<NOUN><END>)", r"\1 or "),
    (r"\b(<NOUN>), (<NOUN>),? or\b", r"\1 or \2 or"),
    (r"\b((?:an?|another) <NOUN>(?: or <NOUN>)*) or an? (?=<NOUN>)", r"\1 or "),  # No adjective would spread.
    (r"\b(<NOUN>)(?: or \1\b)+", r"\1"),  # Two types of theirs may be one of ours.
    (r"\b(?P<word>\w[\w-]*) card(?P<plural>s?)\b", _without_card),
    (r"\bof (cost|power|health) (?=\w+ or (?:less|more))", r"with \1 "),
]
_WHEN: list[Rewrite] = [
    (r"<SENTENCE>battlecry:", r"\g<start>when called,"),
    (r"<SENTENCE>deathrattle:", r"\g<start>when this falls,"),
    (r"\b(?:enters(?: the battlefield| play)?|comes into play)\b(?=[,:])", "arrives"),
    (
        r"\bwhen (?:this is )?(?:played|cast|called|summoned)\b|\bwhen you (?:play|cast|call) this\b",
        "when called",
    ),
    (r"\bwhen this is sacrificed\b|\bwhen you sacrifice this\b", "when sacrificed"),
    (r"\b(you|enemy|player) (?:cast|play)(s?) (?=an? )", r"\1 call\2 "),
    (r"\btakes damage\b", "is dealt damage"),
    (r"\bdeals (?:combat )?damage to a player\b", "deals damage to the enemy"),
    (r"\bat the (?:start|beginning) of (?:each|your|the) (?:spiral|upkeep)\b", "each spiral"),
    (r"\bat (?:the )?end of (?:your |the )?spiral\b", "at the end of each spiral"),
    (r"\buntil (?:the )?end of (?:the |this )?spiral\b", "this spiral"),
    (r"<SENTENCE>((?:when|whenever|each spiral|at the end|while in play)\b[^,:.]*):", r"\g<start>\2,"),
    (
        r"<SENTENCE>this enters(?: the battlefield)? with ([^.,]+ counters?)(?: on it)?(?=\.|$)",
        r"\g<start>when called, put \2 on this",
    ),
    (
        r"<SENTENCE>whenever this or (another [^.,]+) (falls|arrives)(<REST>)",
        r"\g<start>when this \3\4. Whenever \2 \3\4",
    ),
    (
        r"<SENTENCE>(when(?:ever)? this) attacks or blocks(<REST>)",
        r"\g<start>\2 attacks\3. \2 blocks\3",
    ),
]
_BOOSTS: list[Rewrite] = [
    (r"([+-]\d+) (?:power|attack) and ([+-]\d+) health\b", r"\1/\2"),
    (r"(?<![\w/])([+-])(\d+|X) (?:power|attack)\b", r"\1\2/\g<1>0"),
    (r"(?<![\w/])([+-])(\d+|X) health\b", r"\g<1>0/\1\2"),
    (
        r"(<BOOST>) and (?:gains? |has |have )?(?=<SKILL>(?! (?:an?|another|each|it|this(?! spiral))\b))",
        r"\1 with ",
    ),
    (r"(?P<start>^|(?<=[.,:;]) )gain (?=<BOOST>)", r"\g<start>give this "),
    (r"\bit becomes (prompt|deplete)d? and (?:gains|gets)\b", r"\1 it and give it"),
    (r"\bit becomes (prompt|deplete)d?\b", r"\1 it"),
    (r"(\battach to an? [^.]*?(\w+)\. )it(?= has| gets| gains| cannot)", r"\1the attached \2"),
    (  # With no opening and no duration, it holds all the time.
        r"<SENTENCE>(?P<who>(?:while in play, (?:if [^.,]+, )?)?<MANY>) (?:get|gain)(?P<s>s?) "
        r"(?=(?:<BOOST>|<SKILL>)(?![^.]*(?:this spiral|for good)))",
        lambda found: f"{found['start']}{found['who']} {'has' if found['s'] else 'have'} ",
    ),
    (r"<CLAUSE>(<MANY>|<CHOSEN>) (?:gets?|gains?) (?=<BOOST>|<SKILL>)", r"\g<start>give \2 "),
    (r"(\bgive [^.,;]*?)( for each [^.,;]*?)( this spiral| for good)", r"\1\3\2"),
    (
        r"\b(an? (?:enemy )?soldier) (cannot [\w ]+?) (?:while|as long as) this is in play",
        r"attach to \1. The attached soldier \2",
    ),
]
_VERBS: list[Rewrite] = [
    (r"\bthis deals damage equal to its (\w+)", r"this deals damage equal to the \1 of this"),
    (r"<CLAUSE>(?:this|it) deals (?=\w+ damage to|damage equal)", r"\g<start>deal "),
    (r"\b(?:gain|add|get|make) (?P<count><COUNT>) (?P<kind><ELEMENT> )?(?:blessings?|mana)\b", _blessings),
    (r"\bto (?:its|their) owners?'s? hands?\b", "to hand"),
    (r"(\b(?:each|number of|has|have) [^.,;]+?) on the battlefield\b", r"\1 in play"),
    (r"\b(?:onto|to|on) the battlefield\b|(?<!less )(?<!more )\bto play\b", "into play"),
    (r"\breturn ([^.,;]+ from your cenotaph) into play\b", r"put \1 into play"),
    (r"\breturn ([^.,;]+ from your cenotaph) to (?:your )?hand\b", r"recover \1"),
    (
        r"(\bwhen(?:ever)? this falls, )(?:return|put) (?:it|this) (?:in)?to (?:your )?hand\b",
        r"\1recover this",
    ),
    (r"\bto your hand\b", "to hand"),
    (
        r"(?:\.|,| and) put one (?:of them )?in(?:to)? your hand,? and the rest in(?:to)? your cenotaph",
        " and keep one",
    ),
    (
        r"(\bsearch your universe [^.,]+?)[.,]? (?:reveal it,? )?(?:and |then )?put it in(?:to)? your hand\b",
        r"\1",
    ),
    (r",? (?:then|and) shuffle(?: your universe| it)?(?=\.|$)", ""),
    (r"(\bsearch your universe [^.,]+)[.,] (?:and |then )?put it\b", r"\1 and put it"),
    (
        r"\bthe enemy mills (<COUNT>)(?: cards?)?",
        r"put the top \1 cards of the enemy's universe into their cenotaph",
    ),
    (r"\bmill (<COUNT>)(?: cards?)?", r"put the top \1 cards of your universe into your cenotaph"),
    (r"\btop a cards\b", "top card"),
    (r"\b(discards?) (<COUNT>) (cards?) at random\b", r"\1 \2 random \3"),
    (r"\battach (?:it|this) to\b", "attach to"),
    (r"\bdiscard your hand\b", "discard cards equal to the number of cards in your hand"),
    (r"(\bdeal \w+ damage to [^.,]+ and) (?=\w+ damage to)", r"\1 deal "),
    (r"\bchange ([^.,]+)'s (power|attack|health) to\b", r"set the \2 of \1 to"),
    (r"\bset the attack of\b", "set the power of"),
    (r"(\byou may [^.]+)\. if you do,", r"\1, then"),
    (r"(\d+/\d+) (?-i:Soldier) (?=soldiers?\b)", r"\1 "),
    (r"(\d+/\d+) (<SKILL>) ([^.,]*?\btokens?)(?! with)", r"\1 \3 with \2"),
    (r"\brestore (\w+) health to\b", r"heal \1 damage from"),
    (r"(\btake control of (?:(?!this spiral|for good)[^.,;])+?)<END>", r"\1 for good"),
    (
        r"\b(?P<create>creates? (?P<count><COUNT>) \d+/\d+)"
        r"(?P<name>(?: (?!(?:soldiers?|tokens?|with|and|for)\b)[\w'-]+)*)"
        r"(?:(?P<noun>(?: soldiers?)? tokens?)|(?= with| and| for|[.,;]|$))",
        _token,
    ),
    (r"\bchoose one ?[\u2014\u2013-]+ ?", "choose one: "),
    (r"\btwice as much damage\b", "double damage"),
    (r"(\bcosts? \w+ (?:less|more)) to (?:call|cast|play)\b", r"\1"),
    (
        r"<SENTENCE>(?P<opening>[^.,]+, )?(?P<verb>deal|gain|draw|heal) (?P<count>\w+) (?P<rest>[^.,]+)\. "
        r"(?P<condition>if (?:you|the enemy) [^.,]+), "
        r"(?P=verb) (?P<more>\w+)(?: damage| life| cards)? instead",
        _instead,
    ),
    # Only a prayer is sacrificed here. Any other card that is given up is destroyed.
    (
        r"(?<!you )(?<!enemy )(?<!player )\bsacrifice "
        r"(?P<cards>this|(?:an?|another) (?![\w -]*prayer)(?:[\w-]+ )??[\w-]+)(?=[:,.]| and|$)",
        _given_up,
    ),
]
_COSTS_IN_PLAY: list[Rewrite] = [
    (r"\bpay (\w+) life:", r"pay 0 and lose \1 life:"),
    (r"<SENTENCE>(<COST>):", r"\g<start>pay \2:"),
    (r"\b(deplete this), (?=(?:destroy|discard)\b[^.,:]*:)", r"\1 and "),
    (r"<SENTENCE>(?:pay )?(?P<cost><COST>), <FURTHER>", r"\g<start>pay \g<cost> and \g<further>:"),
    (r"<SENTENCE><FURTHER>", r"\g<start>pay 0 and \g<further>:"),
]
_COSTS_OF_AN_EVENT: list[Rewrite] = [(r"<SENTENCE>(destroy\b[^.,:]*):", r"\g<start>\2, then")]


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(re.sub("<([A-Z]+)>", lambda name: _PARTS[name[1]], pattern), re.IGNORECASE)


def stays_in_play(type_name: str) -> bool:
    return type_name not in ("incantation", "flash")


def our_wording(text: str, name: str, type_name: str) -> str:
    """`name` is the card's own, which its text may use for "this"."""
    if _is_ours(text, type_name):
        return text
    ours = text
    if any(token.type == "SUBTYPE" for token in tokens_of(name)):
        # After an article or an adjective, or before a noun, the same words would be subtypes.
        before = r"^|[.,:;\u2022] |\b(?:When|Whenever|on|to|(?<!number )of|[Gg]ive|[Ss]acrifice) "
        nouns = rf" (?:{_PARTS['NOUN']}|{_THEIR_TYPES}|token|spell)"
        ours = re.sub(rf"({before}){re.escape(name)}\b(?!{nouns})", r"\1this", ours)
    costs = _COSTS_IN_PLAY if stays_in_play(type_name) else _COSTS_OF_AN_EVENT
    for pattern, replacement in (*_SYMBOLS, *_WORDS, *_WHO, *_WHEN, *_BOOSTS, *_VERBS, *costs):
        ours = _compiled(pattern).sub(replacement, ours)
    if ours.lower() == text.lower():
        return text
    if _GIVES_FOR_GOOD.search(re.sub(_REMINDER, "", text)):
        ours = with_durations(ours, " for good")
    return ". ".join(map(_in_sentence_case, sentences_of(ours))) + "." * ours.rstrip().endswith(".")


def _is_ours(text: str, type_name: str) -> bool:
    """Any word passes for a subtype, so a text that has one may still hold a word of theirs."""
    try:
        read_alone(text, type_name)
        trees = [parse(sentence) for sentence in sentences_of(text)]
    except SetupError:
        return False
    return not any(word and word.type == "SUBTYPE" for tree in trees for word in tree.scan_values(bool))


def _in_sentence_case(sentence: str) -> str:
    """A subtype keeps its capitals, and so does X."""
    sentence = " ".join(sentence.split())
    for token in tokens_of(sentence):
        if token.type not in ("SUBTYPE", "BOOST") and "x" not in token.split():
            start, end = token.start_pos, token.end_pos
            sentence = sentence[:start] + sentence[start:end].lower() + sentence[end:]
    return sentence[:1].upper() + sentence[1:]
