"""A replay's scenes, worked out by the program in docs/http.md."""

from tests.test_manual import blocks

_program = {}
exec(blocks("docs/http.md", "python")[1], _program)
apply = _program["apply"]


def scenes_of(replay):
    """Each scene, with the number of moves before it."""
    return zip([0, *(step["moves"] for step in replay["steps"])], _program["scenes"](replay), strict=True)


def last_scene(replay):
    return list(_program["scenes"](replay))[-1]
