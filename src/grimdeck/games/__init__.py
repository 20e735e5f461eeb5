"""One package a game. Nothing imports them: pyproject.toml registers each, as an outside package would."""
