"""Devacurse in words, for every screen."""
