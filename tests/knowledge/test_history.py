"""The sampler, on made-up games of cards that pass between four hidden zones."""

import random
from collections import Counter

import pytest

from grimdeck.engine.chance import seeded
from grimdeck.engine.clues import OPEN, Gathered, Holds, Lacks, Moved, MovedUnseen
from grimdeck.knowledge.mcmc import MarkovChain
from grimdeck.knowledge.tracker import HistoryTracker

DECK, ANA, BEN, CY = range(4)
KINDS = [0, 1, 2, 3, 4, 5]


def draws(clues, count):
    tracker = HistoryTracker(1)
    for clue in clues:
        tracker.learn(clue)
    history, chance = tracker.history, seeded(1, 0)
    chain = MarkovChain(history)
    for _ in range(count):
        for _ in range(3):
            chain.sweep(chance)
        yield {zone: tuple(history.cards_in(stay)) for zone, stay in history.latest.items()}


def test_a_deal_is_even():
    hands = Counter(
        world[ANA] for world in draws([Gathered(DECK, KINDS, 6), MovedUnseen(DECK, ANA, 2, KINDS)], 3000)
    )
    assert len(hands) == 15
    assert all(150 < count < 250 for count in hands.values())


def test_one_unseen_gift_moves_one_known_card_and_no_more():
    clues = [
        Gathered(DECK, KINDS, 6),
        Moved(DECK, ANA, [0, 1, 2]),
        MovedUnseen(DECK, BEN, 2, KINDS),
        MovedUnseen(ANA, BEN, 1, KINDS),
    ]
    assert {world[ANA] for world in draws(clues, 200)} == {(0, 1), (0, 2), (1, 2)}
    assert {world[ANA] for world in draws([*clues, Moved(BEN, OPEN, [1])], 200)} == {(0, 2)}
    assert {world[ANA] for world in draws([*clues, Lacks(ANA, [2])], 200)} == {(0, 1)}


def test_what_a_hand_lacked_it_may_gain_later():
    clues = [Gathered(DECK, [0, 1, 2], 6), MovedUnseen(DECK, ANA, 1, KINDS), Lacks(ANA, [0, 1])]
    assert {world[ANA] for world in draws([*clues, MovedUnseen(DECK, ANA, 1, KINDS)], 50)} == {(0, 2), (1, 2)}


def test_the_only_deal_that_fits_is_found():
    clues = [Gathered(DECK, KINDS, 6), *(MovedUnseen(DECK, hand, 2, KINDS) for hand in (ANA, BEN, CY))]
    clues += [Lacks(ANA, [0, 4, 5]), Lacks(BEN, [3, 4, 5]), Holds(BEN, [2]), Holds(ANA, [1])]
    assert all(world == {DECK: (), ANA: (1, 3), BEN: (0, 2), CY: (4, 5)} for world in draws(clues, 100))


def random_story(rng, length):
    zones = {DECK: KINDS * 2, ANA: [], BEN: [], CY: []}
    clues = [Gathered(DECK, list(zones[DECK]), 6)]
    while len(clues) < length:
        source, target = rng.sample(list(zones), 2)
        if zones[source]:
            card, roll = rng.choice(zones[source]), rng.random()
            if roll < 0.8:
                zones[source].remove(card)
                zones[target].append(card)
                clues.append(
                    Moved(source, target, [card]) if roll < 0.4 else MovedUnseen(source, target, 1, KINDS)
                )
            else:
                missing = [kind for kind in KINDS if kind not in zones[source]]
                clues.append(Holds(source, [card]) if roll < 0.9 else Lacks(source, missing))
    return clues


def every_fitting_world(clues):
    """By brute force."""

    def moved(world, clue, card):
        zones = [list(zone) for zone in world]
        zones[clue.source].remove(card)
        zones[clue.target].append(card)
        return tuple(tuple(sorted(zone)) for zone in zones)

    worlds = {(tuple(sorted(clues[0].cards)), (), (), ())}
    for clue in clues[1:]:
        if isinstance(clue, Holds):
            worlds = {world for world in worlds if clue.cards[0] in world[clue.zone]}
        elif isinstance(clue, Lacks):
            worlds = {world for world in worlds if not set(clue.kinds) & set(world[clue.zone])}
        else:
            cards = clue.cards if isinstance(clue, Moved) else clue.among
            worlds = {
                moved(world, clue, card) for world in worlds for card in cards if card in world[clue.source]
            }
    return worlds


@pytest.mark.parametrize("seed", range(25))
def test_every_draw_is_a_world_that_fits(seed):
    clues = random_story(random.Random(seed), 22)
    fitting = every_fitting_world(clues)
    drawn = {tuple(world.get(zone, ()) for zone in range(4)) for world in draws(clues, 200)}
    assert drawn <= fitting
    assert len(drawn) >= min(len(fitting), 40) / 2


def test_a_deal_stays_even_when_hands_are_known_to_lack_cards():
    clues = [Gathered(DECK, KINDS, 6), *(MovedUnseen(DECK, hand, 1, KINDS) for hand in (ANA, BEN, CY))]
    clues += [Lacks(ANA, [3, 4, 5]), Lacks(BEN, [0, 1, 5]), Lacks(CY, [0, 1, 4])]
    deals = Counter(tuple(world.values()) for world in draws(clues, 6000))
    assert len(deals) == 17
    assert all(0.75 < count / (6000 / 17) < 1.25 for count in deals.values())
