"""The traditional card game Oh Hell, for grimdeck."""
