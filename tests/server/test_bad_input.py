import pytest

from grimdeck.server import limits
from tests.server.harness import asked

JSON = {"Content-Type": "application/json"}
ODD_VALUES = [
    "null",
    "true",
    "-1",
    "1.5",
    "1e999",
    "NaN",
    "9" * 400,
    "9" * 5000,
    '""',
    r'"\u0000"',
    r'"\ud800"',
    '"/etc/hostname"',
    f'"{"x" * 5000}"',
    "[]",
    "[[]]",
    "{}",
    "[" * 150 + "]" * 150,
    "[" * 5000 + "]" * 5000,
]


def refusal(answer, status=422):
    assert answer.status_code == status, answer.text
    assert list(answer.json()) == ["detail"]
    return answer.json()["detail"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "snap"}, "snap"),
        ({"seats": ["human"]}, "2 to 6"),
        ({"seats": []}, "2 to 6"),
        ({"seats": ["bot:easy"] * 13}, "seats"),
        ({"seats": ["human", "ghost"]}, "ghost"),
        ({"seats": ["human", "bot:genius"]}, "genius"),
        ({"options": {"track": 99}}, "track"),
        ({"options": {"track": True}}, "track"),
        ({"options": {"colour": "red"}}, "colour"),
        ({"options": {"seed": 7}}, "seed"),
        ({"seed": 7}, "seed"),
    ],
)
def test_a_table_that_cannot_be_set_is_told_why(server, change, cause):
    body = {"game": "dark-trickery", "seats": ["human", "human"], **change}
    assert cause in refusal(server.http.post("/api/tables", json=body))


@pytest.mark.parametrize(
    "name", ["", "   ", "\u200b", "A" * 41, "A\nda", "A\x00", "\x1b[31m", "A\u202eda", 7]
)
def test_a_name_is_short_plain_text(server, name):
    spectator = server.open_table("human", "human")
    assert "name" in refusal(spectator.post("/seats/0", {"name": name}))


@pytest.mark.parametrize("name", ["A" * 40, "<b>Zoë</b> {0} %s", "李", "👩\u200d🔬"])
def test_a_name_stays_as_it_was_written(server, name):
    spectator = server.open_table("human", "human")
    spectator.sit(0, name)
    assert spectator.sit(1, name).look()["seats"][0]["name"] == name


def test_a_game_without_decks_refuses_one(server):
    spectator = server.open_table("human", "human")
    assert "deck" in refusal(spectator.post("/seats/0", {"name": "Ada", "deck": "3 Barrow Guard"}))


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/api/tables", "@"),
        ("/api/tables", '{"game": @, "seats": ["human", "human"]}'),
        ("/api/tables", '{"game": "dark-trickery", "seats": ["human", @]}'),
        ("/api/tables", '{"game": "dark-trickery", "seats": ["human", "human"], "options": {"elder": @}}'),
        ("/api/tables", '{"game": "dark-trickery", "seats": ["human"], "options": {"track": @}}'),
        ("/api/tables/TABLE/moves", '{"move": @, "ticket": "TICKET"}'),
        ("/api/tables/TABLE/rematch", '{"same_deal": [@]}'),
        ("/api/replays", '{"record": @}'),
    ],
)
def test_odd_values_are_refused_in_a_short_sentence(server, path, body):
    player = asked(server.seat_people())
    before = player.look()
    headers = {**JSON, "Authorization": f"Bearer {player.token}"}
    for value in ODD_VALUES:
        content = body.replace("TICKET", before["ticket"]).replace("@", value)
        answer = server.http.post(path.replace("TABLE", player.table), content=content, headers=headers)
        assert len(refusal(answer)) < 700
    assert player.look() == before


@pytest.mark.parametrize("content", [b"", b"{", b"\xff\xfe", b"game=dark-trickery"])
@pytest.mark.parametrize("headers", [JSON, {}])
def test_a_body_must_be_json(server, content, headers):
    assert "JSON" in refusal(server.http.post("/api/tables", content=content, headers=headers))


def test_a_large_body_is_refused_whether_or_not_it_states_its_length(server):
    large = b'{"game": "dark-trickery", "seats": []}' + b" " * limits.MAX_BODY_BYTES
    for path in ("/api/tables", f"/api/tables/{server.open_table('human', 'human').table}/seats/0"):
        for content in (large, iter([large[:100], large[100:]])):
            assert "64 KiB" in refusal(server.http.post(path, content=content, headers=JSON), 413)


@pytest.mark.parametrize("since", ["-1", "x", "1.5", "9" * 30])
def test_since_is_a_count(server, since):
    assert "since" in refusal(server.open_table("human", "human").get(f"?since={since}"))


def test_an_unknown_route_or_method_is_json_too(server):
    refusal(server.http.get("/api/nothing"), 404)
    refusal(server.http.get("/api/tables"), 405)
    refusal(server.http.post("/"), 405)
