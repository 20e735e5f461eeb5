"""Deabolik in words: the log, prompts, moves, refusals and the description of the table."""
