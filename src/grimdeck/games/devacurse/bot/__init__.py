"""Devacurse's bots. They try moves on the real rules and judge the result, so they know no card or effect."""
