"""Tables in play: seats, moves, bots and watchers."""
