"""The state of a game of Deabolik, and the rules that change it."""
