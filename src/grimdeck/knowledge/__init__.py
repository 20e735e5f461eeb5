"""What one seat can infer from its events, and sampled worlds that fit it. It is the same for every game."""
