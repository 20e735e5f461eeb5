"""Processes for work that would hold the GIL. They import no web or database library."""
