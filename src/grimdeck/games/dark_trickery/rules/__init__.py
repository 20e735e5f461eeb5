"""The state of a game of Dark Trickery, and the rules that change it."""
