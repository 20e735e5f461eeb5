"""One folder a game, each with a `game.py` that names its `GAME`."""
