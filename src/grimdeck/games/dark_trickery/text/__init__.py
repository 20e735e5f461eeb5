"""Dark Trickery in words, for every screen."""
