"""The optional packages that the lab's fuller answers need."""

from importlib.util import find_spec

from grimdeck.extras import needing

_MODULES = {"lab": ("polars", "scipy", "altair", "vl_convert", "jinja2", "optuna"), "cluster": ("ray",)}


def need_extra(extra: str) -> None:
    """Looks for them all, so that none is found missing only after the games. It imports none."""
    with needing(extra):
        for module in _MODULES[extra]:
            if find_spec(module) is None:
                raise ModuleNotFoundError(name=module)
