from random import Random

import grimdeck
from grimdeck.conformance.screens import views_at
from grimdeck.conformance.subject import random_move
from grimdeck.match.recent_moves import MOST_EVENTS
from grimdeck.match.scene import scene
from tests.games.dark_trickery.table import table


def test_each_event_is_shown_with_the_table_as_it_then_stood():
    match = table("play ash-4")
    match._keep_recent_moves()
    last = scene(match, 0, "AB")
    match.play(1, "play ash-2")
    now = scene(match, 0, "AB", last.cursor, changes=True)
    assert [event["type"] for event in now.events] == ["play", "trick", "tracker", "cube"]
    views = views_at(now.events, last.view)
    assert [len(view["trick"]) for view in views] == [1, 2, 2, 2, 0]
    assert [view["gates"]["ash"]["knowledge"] for view in views] == [0, 0, 0, 0, 1]


def test_whether_events_have_changes_depends_only_on_how_many_the_viewer_missed():
    """A limit that counted moves would tell a spectator how long a secret draft was."""
    match, rng = grimdeck.start("deabolik", seed=1), Random(1)
    match._keep_recent_moves()
    for number in range(400):
        match.play(*random_move(match, rng))
        if number > 100 and number % 10 == 0:
            seen = len(match.events(None))
            for missed in (MOST_EVENTS, MOST_EVENTS + 1):
                events = scene(match, None, "ABCDE", seen - missed, changes=True).events
                assert {"changes" in event for event in events} == {missed == MOST_EVENTS}
