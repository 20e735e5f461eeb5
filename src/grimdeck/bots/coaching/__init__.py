"""Helping a person: hints and reviews, from what their seat could know."""
