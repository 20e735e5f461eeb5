"""Whether this install runs compiled or interpreted."""

from grimdeck.engine import chance

COMPILED = not str(chance.__file__).endswith(".py")
