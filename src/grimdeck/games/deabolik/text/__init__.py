"""The log and the prompt, in sentences."""

from grimdeck.games.deabolik.text.narration import narrate
from grimdeck.games.deabolik.text.prompts import prompt

__all__ = ["narrate", "prompt"]
