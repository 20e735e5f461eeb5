"""State, chance, events and what a game must offer. Knows no game."""
