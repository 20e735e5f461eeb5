"""Search that knows no game, and each game's rules of thumb."""

from grimdeck.bots.levels import BOT_NAMES, check_bot, suggest

__all__ = ["BOT_NAMES", "check_bot", "suggest"]
