"""The set-ups that leave out one card, or one of whatever else a game names."""

from collections.abc import Sequence
from dataclasses import replace

from grimdeck.engine.errors import SetupError
from grimdeck.engine.game import option_of_kind
from grimdeck.engine.log import Json
from grimdeck.engine.validation import check_list, check_name, require
from grimdeck.lab.runs.decks import workshop_of
from grimdeck.lab.runs.run import Run
from grimdeck.lab.stats.figures import title_of
from grimdeck.lab.variations.config import RunConfig
from grimdeck.sheets.model import slug_of
from grimdeck.sheets.normalize import name_key

_CARDS = "cards"


def ablations(config: RunConfig, whole: Run, leave_out: str | Sequence[str]) -> dict[str, RunConfig]:
    """Under its title, the set-up without each of these things, or without each member of these groups."""
    given = (
        [part.strip() for part in leave_out.split(",")]
        if isinstance(leave_out, str)
        else check_list("leave_out", leave_out)
    )
    require(given, "Name what to leave out.")
    game = whole.rules
    if game.workshop:
        return _blanked(config, whole, given)
    groups = game.measures.removable
    require(groups, f"{game.title} has nothing that can be left out.")
    known = [*groups, *(name for group in groups.values() for name in group)]
    chosen = [
        known[check_name(f"thing to leave out (a name, or one of {', '.join(groups)}):", each, known)]
        for each in given
    ]
    names = [name for each in chosen for name in groups.get(each, [each])]
    return {
        title_of(game, name): replace(config, options=game.measures.without(whole.options, name))
        for name in names
    }


def _blanked(config: RunConfig, whole: Run, given: Sequence[str]) -> dict[str, RunConfig]:
    """A deck must keep its size, so blanks take the card's places in it. Its rivals keep their own copies."""
    game, workshop = whole.rules, workshop_of(whole.rules)
    tested = whole.field.tested
    if tested is None:
        raise SetupError("Cards are left out of one deck. Name it with --deck.")
    deck, configs = whole.field.decks[tested], {}
    slugs = {name_key(slug): slug for slug in deck}
    names = [str(name) for each in given for name in (deck if each == _CARDS else [each])]
    for slug in dict.fromkeys(slugs.get(name_key(name), slug_of(name)) for name in names):
        check_name(f"card in the deck {tested}:", slug, sorted(set(deck)))
        card = config.card(slug)
        blank = workshop.blank(card)
        lacking = [blank["name"] if each == slug else each for each in deck]
        change: Json
        if config.deck is None and config.field is None:
            change = {option_of_kind(game, "decks"): [lacking, whole.field.decks[whole.field.pairings[0][1]]]}
        else:
            rivals = {name: cards for name, cards in whole.field.decks.items() if name != tested}
            change = {"deck": {tested: lacking}, "field": rivals}
        configs[card["name"]] = config.with_card(blank).changed(change)
    return configs
