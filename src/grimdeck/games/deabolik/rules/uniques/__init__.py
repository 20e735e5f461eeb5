"""U1 to U20: the Unique cards."""
