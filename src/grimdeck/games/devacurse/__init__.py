"""Devacurse, a trading card duel. Rule numbers are those of `rulebook.md`."""
