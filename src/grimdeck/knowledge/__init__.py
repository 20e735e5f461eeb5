"""What one seat can tell from its events, and worlds that fit it. Knows no game."""
