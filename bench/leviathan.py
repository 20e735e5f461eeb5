"""A Deabolik bot for one question: does the first bidder gain from bidding `max_bid` (Y3)?"""

import grimdeck


def all_in(turn: grimdeck.Turn) -> str:
    """Plays as `easy`, except that it opens the auction with the highest bid."""
    highest = f"bid {turn.options['max_bid']}"
    if highest in turn.legal_moves and not any(map(_is_in_the_auction, turn.events)):
        return highest
    return grimdeck.suggest(turn.sample(), turn.seat, "easy", turn.seed)


def _is_in_the_auction(event: dict[str, object]) -> bool:
    return event["type"] == "bid" or event.get("why") == "auction"
