"""Card sheets and deck lists, as designers and players save them."""
