"""Work waits its turn. These tests hold workers with jobs that end only when they are told to."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx
import pytest

import grimdeck
from grimdeck.server import limits
from grimdeck.workers.process import WorkerError
from tests.server.harness import LiveServer, client_for, eventually, running_server, when_asked
from tests.server.test_playtests import FIRE, PLAYTESTS
from tests.workers.jobs import wait_for

CLASS = 30


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("queues") / "tables.db") as server:
        server.http.timeout = 600
        yield server


@contextmanager
def held(server, folder, *names):
    """Until the block ends, every worker of these queues is busy."""
    queues = [getattr(server.app.state.services, name) for name in names]
    jobs = [queue.submit(wait_for, folder / "go") for queue in queues for _ in range(queue.workers)]
    try:
        yield queues
    finally:
        (folder / "go").touch()
        for job in jobs:
            job.result()


def hint_request(server):
    ada = server.open_table("human", "bot:random").sit(0)
    when_asked(ada)
    return lambda: ada.post("/hint")


def replay_request(server):
    record = grimdeck.start("dark-trickery", seed=1).record()
    return lambda: server.http.post("/api/replays", json={"record": record})


def playtest_request(server):
    so_far = [{"name": "earth", "wins": 100, "games": 299}]
    return lambda: server.http.post(PLAYTESTS, json={"deck": FIRE, "so_far": so_far})


REQUESTS = {"hints": hint_request, "replays": replay_request, "analyses": playtest_request}


@pytest.mark.parametrize("name", REQUESTS)
@pytest.mark.slow
def test_a_class_that_asks_at_once_is_not_refused(server, tmp_path, name):
    requests = [REQUESTS[name](server) for _ in range(CLASS)]
    with ThreadPoolExecutor(CLASS) as people:
        with held(server, tmp_path, name) as (queue,):
            answers = [people.submit(request) for request in requests]
            eventually(lambda: len(queue.unfinished) == CLASS + queue.workers)
        assert [answer.result().status_code for answer in answers] == [200] * CLASS


def test_a_hint_waits_behind_no_review_playtest_replay_or_sheet(server, tmp_path):
    with held(server, tmp_path, "analyses", "replays", "card_checks"):
        assert hint_request(server)().status_code == 200


def test_bots_move_while_all_other_work_is_stuck(server, tmp_path):
    with held(server, tmp_path, "hints", "analyses", "replays", "card_checks"):
        table = server.open_table("bot:easy", "bot:easy")
        eventually(lambda: table.look()["over"])


@pytest.mark.parametrize("name", REQUESTS)
def test_past_its_limit_a_queue_says_when_to_ask_again(server, tmp_path, monkeypatch, name):
    request = REQUESTS[name](server)
    with held(server, tmp_path, name) as (queue,):
        monkeypatch.setattr(queue, "limit", queue.workers)
        refusal = request()
    assert (refusal.status_code, refusal.headers["Retry-After"]) == (503, str(limits.RETRY_AFTER_SECONDS))
    assert request().status_code == 200


@pytest.mark.parametrize("name", REQUESTS)
@pytest.mark.slow
def test_a_request_whose_client_has_left_gives_up_its_place(server, tmp_path, name):
    with client_for(str(server.http.base_url)) as impatient:
        request = REQUESTS[name](LiveServer(impatient))
        impatient.timeout = 1
        with held(server, tmp_path, name) as (queue,):
            with pytest.raises(httpx.ReadTimeout):
                request()
            eventually(lambda: len(queue.unfinished) == queue.workers)


def test_a_failed_job_is_logged_and_is_not_worth_asking_again(server, monkeypatch, caplog):
    async def fail(*_job):
        raise WorkerError("The worker process died.")

    monkeypatch.setattr(server.app.state.services.replays, "run", fail)
    refusal = replay_request(server)()
    assert (refusal.status_code, "Retry-After" in refusal.headers) == (503, False)
    assert "replay_record failed: The worker process died." in caplog.text
