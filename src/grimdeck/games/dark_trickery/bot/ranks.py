"""Sets of cards within a suit."""

from mypy_extensions import i64

from grimdeck.engine.bits import bit
from grimdeck.games.dark_trickery.rules.cards import FOLLOWER, SIGNS, cards_of, suit_of


def card_of(suit: i64, rank: i64) -> i64:
    return 8 * suit + rank


def plain_cards_of(suit: i64) -> i64:
    """Its numbers and its Follower."""
    return cards_of(suit) & ~SIGNS


def cards_under(card: i64) -> i64:
    return cards_of(suit_of(card)) & (bit(card) - 1)


def plain_cards_over(card: i64) -> i64:
    return plain_cards_of(suit_of(card)) & ~(bit(card + 1) - 1)


def numbers_over(card: i64) -> i64:
    return plain_cards_over(card) & ~bit(card_of(suit_of(card), FOLLOWER))
