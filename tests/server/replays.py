"""A replay's scenes, worked out as docs/http.md tells a program to."""

from copy import deepcopy


def apply(value, changes):
    for path, new in changes:
        if not path:
            value = new
            continue
        place = value
        for key in path[:-1]:
            place = place[key]
        place[path[-1]] = new
    return value


def scenes_of(replay):
    """Each scene, with the number of moves before it."""
    scene = replay["start"]
    yield 0, deepcopy(scene)
    for step in replay["steps"]:
        for event in step["events"]:
            scene["view"] = apply(scene["view"], deepcopy(event.get("changes", [])))
        scene = apply(scene, deepcopy(step["changes"])) | {"events": step["events"]}
        yield step["moves"], deepcopy(scene)


def last_scene(replay):
    *_, (_, scene) = scenes_of(replay)
    return scene
