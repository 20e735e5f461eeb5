"""What may be taken back, and where speed would tell of a flash."""

from collections.abc import Sequence

from grimdeck.engine.etiquette import Etiquette
from grimdeck.games.devacurse.rules.duel import Duel
from grimdeck.games.devacurse.schema import View


class DuelEtiquette(Etiquette[Duel]):
    open_events = frozenset(
        {
            *("ability", "attack", "bless", "block", "boost", "bury:damage", "bury:hero", "combat"),
            *("construction", "damage", "deplete", "done", "guard", "heal", "intercept", "keep", "life"),
            *("pass", "pay", "poison", "prompt", "recover", "return", "secret", "spiral", "unblocked"),
        }
    )
    own_events = frozenset({"bury", "call", "discard", "pass:flash", "pray", "unveil"})

    def speed_tells(self, view: View, moves: Sequence[str]) -> bool:
        """In a fight, or with no attack to make, a flash is all that there can be to think about."""
        question = view["question"]
        return bool(view["fight"] or (question and not question.get("may_attack", True)))
