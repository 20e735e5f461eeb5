import pytest

import grimdeck
from grimdeck.server import limits
from grimdeck.server.jobs.replays import build_replay
from grimdeck.server.responses import Replay
from tests.conformance.games import finished
from tests.server.replays import last_scene


@pytest.mark.parametrize(
    ("viewer", "shown"), [(1, [False, True]), (None, [False, False]), ("all", [True, True])]
)
def test_a_replay_shows_what_its_viewer_saw(server, record, viewer, shown):
    answer = server.http.post(
        "/api/replays", json={"record": record, "viewer": viewer, "names": ["Ada", "Bo"]}
    )
    replay = Replay.model_validate(answer.json())
    assert (replay.game, replay.players, replay.names) == ("dark-trickery", 2, ["Ada", "Bo"])
    assert len(replay.steps) == len(record["moves"])
    assert [hand is not None for hand in replay.start.view["hands"]] == shown
    assert last_scene(answer.json())["scores"] == grimdeck.load(record).scores()


def test_a_damaged_record_is_told_the_move_at_which_it_fails(server, record):
    damaged = {**record, "moves": [*record["moves"][:3], record["moves"][0]]}
    with pytest.raises(ValueError, match=r"\w") as reason:
        grimdeck.load(damaged)
    answer = server.http.post("/api/replays", json={"record": damaged, "viewer": None})
    assert (answer.status_code, answer.json()) == (422, {"detail": str(reason.value)})


@pytest.mark.parametrize(
    "change", [{"viewer": 2}, {"viewer": -1}, {"viewer": True}, {"viewer": "0"}, {"names": ["Ada"]}]
)
def test_the_viewer_and_names_must_fit_the_record(server, record, change):
    assert server.http.post("/api/replays", json={"record": record, **change}).status_code == 422


def test_no_odd_value_in_a_record_is_a_fault_of_the_server(server, record):
    for key in record:
        for value in (True, -1, 10**400, 1.5, "\x00", "9" * 5000, [[0]], [[[], {}]], {"hands": 1}):
            answer = server.http.post("/api/replays", json={"record": {**record, key: value}})
            assert answer.status_code == 422, (key, value)


def test_a_replay_cannot_fill_the_memory(record, monkeypatch):
    monkeypatch.setattr(limits, "MAX_SCENE_BYTES", 5000)
    with pytest.raises(ValueError, match="too long"):
        build_replay(record, "all", None)


def test_the_replay_of_a_full_table_of_deabolik_is_under_a_megabyte():
    match = finished(grimdeck.start("deabolik", players=6, seed=1), 1)
    assert len(match.record()["moves"]) > 600
    assert len(build_replay(match.record(), 0, None)) < 10**6
