"""Variations on a set-up: settings to vary, things to leave out, targets to aim at, and comparing them."""
