"""Tables at rest, in SQL."""
