"""What a viewer is shown."""

from typing import Any, cast

from librt.vecs import vec
from mypy_extensions import i64

from grimdeck.engine.audience import only, seat_of
from grimdeck.engine.bits import each
from grimdeck.engine.flow import Step
from grimdeck.games.devacurse.previews import previews_for, sacrifice_pays_for
from grimdeck.games.devacurse.rules import moves
from grimdeck.games.devacurse.rules.abilities import Aim, Discard
from grimdeck.games.devacurse.rules.combat import Block, Go, fighters_now, may_attack, may_block
from grimdeck.games.devacurse.rules.constants import ELEMENT_NAMES, HERO, INVENTION, NONE, SKILL_NAMES
from grimdeck.games.devacurse.rules.construction import Muster
from grimdeck.games.devacurse.rules.drawing import CutDown
from grimdeck.games.devacurse.rules.duel import LOOP_NAMES, OVER, Duel
from grimdeck.games.devacurse.rules.effects.activation import ability_in, card_in, source_in
from grimdeck.games.devacurse.rules.effects.triggers import WHEN_SACRIFICED
from grimdeck.games.devacurse.rules.outline import AGENDA
from grimdeck.games.devacurse.rules.side import Piece, Side
from grimdeck.games.devacurse.rules.stats import health_of, power_of, skills_of
from grimdeck.games.devacurse.schema import (
    CalledView,
    CardRow,
    DuelResult,
    FighterView,
    MidMoveView,
    OutlineView,
    PrayerView,
    QuestionView,
    SideView,
    View,
)


def view_of(duel: Duel, viewer: i64) -> View:
    seat, step = seat_of(viewer), duel.agenda[-1] if duel.agenda else None
    return {
        "game": "devacurse",
        "seat": seat,
        "players": 2,
        "cards": {card.slug: cast(CardRow, card.row.copy()) for card in duel.rules.cards},
        **view_for_outline(duel, viewer),
        "rule": "H1" if step is None else step.rule,
        "question": None if step is None else _question(duel, step),
        "previews": {} if seat is None else previews_for(duel, seat),
        "sacrifice_pays_for": [] if seat is None else sacrifice_pays_for(duel, seat),
        "result": _result(duel) if duel.loop == OVER else None,
    }


def view_for_outline(duel: Duel, viewer: i64) -> OutlineView:
    return {
        **view_mid_move(duel, viewer),
        "waiting_on": duel.waiting_on(),
        "pieces_made": duel.pieces_made,
        "agenda": AGENDA.encode(duel),
    }


def view_mid_move(duel: Duel, viewer: i64) -> MidMoveView:
    attacker, defender = fighters_now(duel)
    return {
        "spiral": duel.spiral,
        "order": None if duel.order == NONE else duel.order,
        "loop": LOOP_NAMES[duel.loop],
        "question": None,
        "fight": {"attacker": attacker, "defender": defender or None} if attacker else None,
        "sides": [_side(duel, side, viewer & only(side.seat) != 0) for side in duel.sides],
    }


def _side(duel: Duel, side: Side, own: bool) -> SideView:
    discards = [moves.subject_of(action) for action in side.answers if moves.verb_of(action) == moves.DISCARD]
    return {
        "life": side.life,
        "deck": duel.rules.slugs(side.deck),
        "main_element": _main_element(duel, side),
        "universe_size": len(side.universe),
        "hand": duel.rules.slugs(side.hand) if own else None,
        "hand_size": len(side.hand),
        "hand_shown": duel.rules.slugs(side.hand_shown),
        "cenotaph": duel.rules.slugs(side.cenotaph),
        "temple": [_prayer(duel, piece, own or not piece.closed) for piece in side.temple()],
        "battlefield": [_fighter(duel, piece) for piece in side.battlefield()],
        "arena": [_fighter(duel, piece) for piece in side.rows[HERO]],
        "inventions": [_called(duel, piece) for piece in side.rows[INVENTION]],
        "blessings": side.blessing_names(),
        "guardian": None if side.guardian == NONE else side.guardian,
        "deeds": side.deeds,
        "answers": [duel.spell(action) for action in side.answers] if own else None,
        "discarding": duel.rules.slugs(vec[i64](discards)) if own else [],
    }


def _main_element(duel: Duel, side: Side) -> str | None:
    counts, most = vec[i64]([0] * len(ELEMENT_NAMES)), i64(0)
    for card in side.deck:
        counts[duel.rules.cards[card].element] += 1
    for element, count in enumerate(counts):
        if count > counts[most]:
            most = element
    return ELEMENT_NAMES[most] if len(side.deck) else None


def _prayer(duel: Duel, piece: Piece, known: bool) -> PrayerView:
    texts: list[str] = []
    if known:
        texts = [each.text for each in duel.card_of(piece).abilities if each.trigger == WHEN_SACRIFICED]
    return {
        "id": piece.id,
        "card": duel.card_of(piece).slug if known else None,
        "depleted": piece.depleted,
        "poisoned": piece.poisoned,
        "open": not piece.closed,
        "when_sacrificed": " ".join(texts),
    }


def _called(duel: Duel, piece: Piece) -> CalledView:
    return {
        "id": piece.id,
        "card": duel.card_of(piece).slug,
        "depleted": piece.depleted,
        "poisoned": piece.poisoned,
        "just_called": piece.just_called,
        "used": piece.used,
    }


def _fighter(duel: Duel, piece: Piece) -> FighterView:
    return {
        **_called(duel, piece),
        "power": power_of(duel, piece),
        "health": health_of(duel, piece),
        "damage": piece.damage,
        "skills": _skill_names(skills_of(duel, piece)),
        "boost": {
            "power": piece.power_boost,
            "health": piece.health_boost,
            "skills": _skill_names(piece.granted),
        },
    }


def _skill_names(skills: i64) -> list[str]:
    return [SKILL_NAMES[skill] for skill in each(skills)]


def _question(duel: Duel, step: Step[Any]) -> QuestionView:
    question: QuestionView = {"kind": step.kind()}
    if isinstance(step, Aim):
        question["card"] = duel.rules.cards[card_in(step.subject)].slug
        question["ability"] = ability_in(duel.rules, step.subject).text
        question["id"] = source_in(step.subject) or None
    elif isinstance(step, Discard):
        question["owed"] = step.subject
    elif isinstance(step, CutDown):
        question["excess"] = [max(i64(0), step.answers_due(side)) for side in duel.sides]
    elif isinstance(step, Muster):
        question["hero_called"], question["guardian_set"] = not step.may_call_hero(), not step.may_guard()
    elif isinstance(step, Go):
        question["may_attack"] = any(may_attack(duel, each) for each in duel.sides[step.seat].battlefield())
    elif isinstance(step, Block):
        attacker, soldiers = step.attacker(duel), duel.sides[step.seat].battlefield()
        question["may_block"] = any(may_block(duel, each, attacker) for each in soldiers)
    return question


def _result(duel: Duel) -> DuelResult:
    beaten = any(side.life <= 0 for side in duel.sides)
    return {"winners": duel.winners(), "why": "life" if beaten else "universe"}
