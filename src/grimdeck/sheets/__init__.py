"""Card sheets and deck lists as people save them, for any game that describes its cards by a `CardFormat`."""
