"""Devacurse's card sheets and deck lists."""
