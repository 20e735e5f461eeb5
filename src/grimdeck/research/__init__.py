"""The games for learning and search: PettingZoo, Gymnasium, OpenSpiel, and self-play as arrays.

Each name is imported at its first use, so that it needs only its own part of the extra `research`.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from grimdeck.extras import needing

if TYPE_CHECKING:
    from grimdeck.research.aec import env
    from grimdeck.research.codec import Codec
    from grimdeck.research.gym import gym_env
    from grimdeck.research.self_play import read_self_play
    from grimdeck.research.spiel import open_spiel_game
    from grimdeck.research.vector import vector_env

__all__ = ["Codec", "env", "gym_env", "open_spiel_game", "read_self_play", "vector_env"]

_MODULES = {
    "Codec": "codec",
    "env": "aec",
    "gym_env": "gym",
    "open_spiel_game": "spiel",
    "read_self_play": "self_play",
    "vector_env": "vector",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    with needing("research"):
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
