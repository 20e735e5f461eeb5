import grimdeck
from grimdeck.conformance import Conformance


class TestOhHell(Conformance):
    game = "oh-hell"
    options = ({"cards": 4}, {"cards": 7, "rounds": 1})
    revealing_events = ("deal", "hand")

    def check_material(self, match):
        position = match.position()
        held = [card for hand in position["hands"] for card in hand]
        cards = [position["turned"], *held, *position["played"]]
        assert len(set(cards)) == len(cards) == 1 + match.players * match.view(None)["deal"]["size"]

    def twin_positions(self, players, options, seat, rng):
        first = grimdeck.start(self.game, players, rng.getrandbits(32), options).position()
        hands = [hand.copy() for hand in first["hands"]]
        one, other = rng.sample(hands[:seat] + hands[seat + 1 :], 2)
        one[0], other[0] = other[0], one[0]
        return first, first | {"hands": hands}
