"""One checked set-up: its games, their rows, and the folder that keeps them."""
