"""Deabolik, in which Devils trade, ally and betray. Rule numbers are those of `rulebook.md`."""
