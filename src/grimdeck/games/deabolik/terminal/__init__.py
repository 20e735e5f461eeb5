"""How Deabolik is drawn in a terminal, and how its moves are typed."""
