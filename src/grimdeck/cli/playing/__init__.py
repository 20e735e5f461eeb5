"""One game in the terminal: `play`, `replay` and `review`."""
