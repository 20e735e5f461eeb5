"""Rules of thumb for Dark Trickery."""
