"""The log and the prompt, in sentences."""

from grimdeck.games.deabolik.words.narration import narrate
from grimdeck.games.deabolik.words.prompts import prompt

__all__ = ["narrate", "prompt"]
