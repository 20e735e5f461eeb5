"""The state of a game of Devacurse, and the rules that change it."""
