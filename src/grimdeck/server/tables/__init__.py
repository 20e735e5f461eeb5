"""Tables in play: their seats, moves, bots and subscribers."""
