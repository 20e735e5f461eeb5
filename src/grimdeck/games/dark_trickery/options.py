"""The options, and the track that they give."""

from grimdeck.engine.log import Json
from grimdeck.engine.options import Choice, Number, OneOf
from grimdeck.engine.validation import require

_EXTRA_STEPS = {"easy": 3, "normal": 0, "hard": -1, "nightmare": -2}

OPTIONS = (
    OneOf(
        "difficulty",
        "Difficulty",
        "How far the trackers are from the dark (T20).",
        "normal",
        [
            Choice("easy", "Easy", "Three more steps on every track."),
            Choice("normal", "Normal", "A good team wins more often than not."),
            Choice("hard", "Hard", "One step fewer."),
            Choice("nightmare", "Nightmare", "Two steps fewer."),
        ],
    ),
    OneOf(
        "elder",
        "Elder Number",
        "Whether the Elder Number changes (T18).",
        "fixed",
        [
            Choice("fixed", "Fixed", "One number all game. A high one is far kinder than a low one."),
            Choice("each-round", "Each round", "A new number every round: the steadier game."),
        ],
    ),
    OneOf(
        "knowledge",
        "Knowledge",
        "Which tricks earn a Knowledge cube (T11).",
        "every-trick",
        [
            Choice("every-trick", "Every trick", "The winning suit's gate always gains a cube."),
            Choice("signs-only", "Signs only", "Only a Sign earns one. A long game, on a long track."),
        ],
    ),
    Number("track", "Track length", "Steps to the dark space, in place of a difficulty (T20).", None, 3, 40),
)


def with_track(players: int, options: Json) -> Json:
    """T20: the options with the track's length worked out."""
    difficulty, given = options["difficulty"], options["track"]
    usual = 24 if options["knowledge"] == "signs-only" else {2: 13, 3: 11}.get(players, 10)
    track = usual + _EXTRA_STEPS[difficulty]
    require(
        given in (None, track) or difficulty == "normal",
        f"The difficulty {difficulty} means a track of {track}, not {given}. Give only one of the two.",
    )
    return options | {"track": given or track}
