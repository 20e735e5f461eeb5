"""The optional packages that the lab's fuller answers need."""

from importlib.util import find_spec

from grimdeck.engine.errors import GrimdeckError, listed

_MODULES = {"lab": ("polars", "scipy", "altair", "vl_convert", "jinja2", "optuna"), "cluster": ("ray",)}


class MissingExtraError(GrimdeckError, ImportError):
    pass


def need_extra(extra: str) -> None:
    if missing := [module for module in _MODULES[extra] if find_spec(module) is None]:
        raise MissingExtraError(
            f"This needs grimdeck's extra '{extra}', for {listed(missing)}. "
            f"Install it with: pip install 'grimdeck[{extra}]', or in a clone: pip install '.[{extra}]'"
        )
