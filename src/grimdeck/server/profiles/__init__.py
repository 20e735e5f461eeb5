"""A profile: the name, seats, decks, sheets and results that a player keeps on the server."""
