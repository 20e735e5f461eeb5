"""Plays a game's worked cases: a position, some moves, and what must then hold."""

import json
from pathlib import Path

import pytest

import grimdeck

ANY_ORDER = {"culled", "closed", "available", "horde_discard", "unique_discard"}
ANY_ORDER_BY_SEAT = {"hands", "tables", "cenotaphs", "blessings"}


def cases_beside(test_file):
    lines = Path(test_file).with_name("cases.jsonl").read_text("utf-8").splitlines()
    return [pytest.param(case, id=case["name"]) for case in map(json.loads, lines)]


def comparable(key, value):
    if key in ANY_ORDER:
        return sorted(value)
    return [sorted(cards) for cards in value] if key in ANY_ORDER_BY_SEAT else value


def check_case(case):
    match = grimdeck.start(case["game"], case["players"], 1, case["options"], case["position"])
    for step in case["steps"]:
        if "legal" in step:
            assert sorted(match.legal_moves(step["seat"])) == sorted(step["legal"])
        match.play(step["seat"], step["move"])

    expect, position = case["expect"], match.position()
    for key, value in expect.get("position", {}).items():
        assert comparable(key, position[key]) == comparable(key, value), key
    for seat, moves in expect.get("legal", {}).items():
        assert sorted(match.legal_moves(int(seat))) == sorted(moves)
    if "waiting" in expect:
        assert match.waiting_on() == expect["waiting"]
    for key in expect.keys() & {"scores", "winners"}:
        assert match.over
        assert getattr(match, key)() == expect[key]
    assert grimdeck.load(match.record()).position() == position
