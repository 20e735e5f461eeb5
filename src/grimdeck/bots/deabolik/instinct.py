"""Deabolik's bots search with the instinct that fits any game."""

from grimdeck.bots.instinct import Instinct

INSTINCT = Instinct()
