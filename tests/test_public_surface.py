"""All that users' programs may rely on. Add to these lists on purpose, and take nothing from them.

A function or a method is listed with its parameters, and so is a class that users make. All else has None.
"""

import inspect
import json
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name
from tempfile import TemporaryDirectory

import pytest
import typer
from fastapi.routing import iter_route_contexts

import grimdeck
from grimdeck import lab, research
from grimdeck.cli.commands import app
from grimdeck.lab.runs.playing import Failure
from grimdeck.server.app import create_api
from tests.our_games import GAME_NAMES

NAMES = {
    "grimdeck": {
        "BotError": None,
        "GrimdeckError": None,
        "Match": None,
        "MoveError": None,
        "RecordError": None,
        "SetupError": None,
        "Turn": None,
        "load": "record",
        "start": "game players= seed= options= position=",
        "suggest": "match seat bot= seed=",
    },
    "grimdeck.lab": {
        "compare": (
            "game * a= b= measure= players= options= bots= deck= field= games= seed= out= workers= cluster="
        ),
        "open_run": "folder * trust_bots=",
        "report": "folder * game= players= out=",
        "round_robin": "game * bots games= players= options= seed= workers= cluster=",
        "simulate": (
            "game * players= options= bots= deck= field= games= seed= skill= out= workers= cluster="
        ),
        "sweep": (
            "game * vary= leave_out= measure= players= options= bots= deck= field= games= seed= "
            "out= workers= cluster="
        ),
        "tune": (
            "game * target vary= cards= trials= confirm= tolerance= players= options= bots= deck= field= "
            "games= seed= out= workers= cluster="
        ),
    },
    "grimdeck.research": {
        "Codec": "game players= options=",
        "env": "game players= options= render_mode=",
        "gym_env": "game players= options= bots= seat= render_mode=",
        "open_spiel_game": "game players= options=",
        "read_self_play": "folder",
        "vector_env": "game num_envs players= options= bots= seat=",
    },
    "grimdeck.authoring": {
        "EVERYONE": None,
        "Board": "game",
        "Heuristic": None,
        "MoveDescription": "label parts= preview=",
        "Section": "title rows columns=",
        "OPEN": None,
        "AnyOf": "name label help default choices kind=",
        "Area": "facts= piles=",
        "Card": "name index= pip= colour= move= note= marked=",
        "CardUse": "seat card copies gained played",
        "Cells": None,
        "Chance": None,
        "Choice": "value label help=",
        "Encoding": "actions version= remembers=",
        "Etiquette": None,
        "Field": None,
        "Game": None,
        "Gathered": "zone cards kinds",
        "Holds": "zone cards",
        "Json": None,
        "Lacks": "zone kinds",
        "Layout": "middle seats stage=",
        "Log": None,
        "Measure": "name kind label",
        "Measures": None,
        "Memory": None,
        "Moved": "source target cards",
        "Number": "name label help default low high kind=",
        "OneOf": "name label help default choices kind=",
        "Pile": "title cards= face_down=",
        "Reading": "game= seats= cards= order=",
        "State": "players chance",
        "only": "seat",
        "seat_of": "viewer",
    },
    "grimdeck.conformance": {
        "Conformance": None,
    },
}

HANDED_OUT = {
    "Match": {
        "clone": "",
        "events": "seat",
        "game": None,
        "legal_moves": "seat",
        "options": None,
        "over": None,
        "play": "seat move",
        "players": None,
        "position": "",
        "record": "",
        "sample": "seat seed=",
        "scores": "",
        "state": "",
        "view": "seat",
        "waiting_on": "",
        "winners": "",
    },
    "Turn": {
        "events": None,
        "game": None,
        "legal_moves": None,
        "options": None,
        "players": None,
        "sample": "",
        "seat": None,
        "seed": None,
        "view": None,
    },
    "Simulation": {
        "card_rates": None,
        "cards": None,
        "figures": None,
        "findings": None,
        "folder": None,
        "games": None,
        "record": "game",
        "seats": None,
        "write_report": "path",
    },
    "Records": {
        "card_rates": None,
        "cards": None,
        "figures": None,
        "findings": None,
        "folder": None,
        "games": None,
        "left_out": None,
        "record": "game",
        "seats": None,
        "write_report": "path",
    },
    "Comparison": {
        "a": None,
        "b": None,
        "clear": None,
        "difference": None,
        "figures": None,
        "findings": None,
        "folder": None,
        "games_needed": None,
        "high": None,
        "low": None,
        "write_report": "path",
    },
    "Sweep": {
        "figures": None,
        "findings": None,
        "folder": None,
        "runs": None,
        "write_report": "path",
    },
    "Tuning": {
        "best": None,
        "confirmed": None,
        "tolerance": None,
        "figures": None,
        "findings": None,
        "folder": None,
        "sheet": None,
        "trials": None,
        "write_report": "path",
        "write_sheet": "path",
    },
    "RoundRobin": {
        "failed": None,
        "failures": None,
        "games": None,
        "pairs": None,
        "ratings": None,
        "scale": None,
    },
    "Rating": {
        "high": None,
        "low": None,
        "name": None,
        "rating": None,
    },
    "Pair": {
        "first": None,
        "high": None,
        "low": None,
        "rate": None,
        "second": None,
    },
    "Failure": {
        "error": None,
        "index": None,
        "path": None,
        "record": None,
    },
    "Codec": {
        "fields": None,
        "game": None,
        "high": None,
        "moves": None,
        "observe": "game seat=",
        "parse": "move",
        "players": None,
        "signature": None,
        "size": None,
        "spell": "action",
        "split": "observations",
        "version": None,
    },
    "Field": {
        "high": None,
        "meaning": None,
        "shape": None,
        "start": None,
    },
}

# A game's state has many more members, which are the engine's own.
BARE_STATE = {
    "actions": "seat",
    "apply": "seat action",
    "clone": "",
    "parse": "text",
    "playout": "seed",
    "scores": "",
    "spell": "action",
    "to_move": "",
}

# So have these classes. Only those that are listed are promised.
FOR_AUTHORS = {
    "grimdeck.authoring:State": {
        "action_of": "text",
        "actions": "seat",
        "apply": "seat action",
        "clone": "",
        "fill": "zone cards",
        "improvise": "viewer",
        "play_at_random": "chance",
        "scores": "",
        "show_own_secrets": "log",
        "spelling_of": "action",
        "to_move": "",
        "waiting_on": "",
        "winners": "",
    },
    "grimdeck.authoring:Game": {
        "as_of": "rules_version",
        "begin": "players rules chance log",
        "begin_at": "position players rules chance log",
        "cooperative": None,
        "credit": None,
        "encoding": "players rules",
        "etiquette": None,
        "layout": "view names",
        "measures": None,
        "move_help": None,
        "narrate": "event view names",
        "options": None,
        "outline": "view rules chance",
        "position": "state",
        "prompt": "view names",
        "rules_for": "options",
        "rules_version": None,
        "settle_options": "players options position",
        "temptations": "state seat",
        "view": "state viewer",
        "why_not": "state seat action",
    },
    "grimdeck.authoring:Log": {
        "hint": "audience clue",
        "pass_cards": "seen_by source target cards among",
        "tell": "audience facts insiders= secrets=",
    },
    "grimdeck.authoring:Chance": {
        "below": "limit",
        "clone": "",
        "fraction": "",
        "shuffled": "cards",
    },
    "grimdeck.authoring:Cells": {
        "add": "field place line=",
        "put": "field value place= line=",
    },
    "grimdeck.authoring:Encoding": {
        "field": "name meaning width= lines= high=",
        "observe": "state seat memory cells",
    },
    "grimdeck.authoring:Memory": {
        "least": "zone kind",
        "most": "zone kind",
    },
    "grimdeck.authoring:Etiquette": {
        "continues_a_choice": "move",
        "open_events": None,
        "own_events": None,
    },
    "grimdeck.authoring:Measures": {
        "card_verbs": None,
        "lead_help": None,
        "lead_unit": None,
        "of_game": None,
        "of_seat": None,
        "race": "state",
        "read": "state events",
        "reads_events": None,
        "removable": None,
        "round_name": None,
        "round_of": "state",
        "without": "options name",
    },
    "grimdeck.conformance:Conformance": {
        "check_material": "match",
        "few_secrets": None,
        "longest_game": None,
        "options": None,
        "revealing_events": None,
        "twin_positions": "players options seat rng",
    },
}

COMMANDS = {
    "grimdeck": "--version",
    "grimdeck serve": "--host --port --database --public-url --no-browser --bots",
    "grimdeck play": "GAME --players --bots --seed --option --save --resume",
    "grimdeck replay": "FILE --seat",
    "grimdeck review": "FILE --seat --json",
    "grimdeck export": "GAME --out --players --bots --games --seed --option --workers",
    "grimdeck backup": "FILE --database",
    "grimdeck prune": "--database --finished --abandoned --profiles --collections --yes",
    "grimdeck bench": "--seconds --json",
    "grimdeck simulate": (
        "GAME --players --bots --games --seed --option --deck --field --out --skill --workers "
        "--cluster --json"
    ),
    "grimdeck compare": (
        "GAME --a --b --measure --players --bots --games --seed --option --deck --field --out "
        "--workers --cluster --json"
    ),
    "grimdeck sweep": (
        "GAME --vary --leave-out --measure --players --bots --games --seed --option --deck "
        "--field --out --workers --cluster --json"
    ),
    "grimdeck tune": (
        "GAME --target --vary --card --trials --confirm --tolerance --players --bots --games --seed "
        "--option --deck --field --out --workers --cluster --json"
    ),
    "grimdeck round-robin": "GAME --bots --players --games --seed --option --workers --cluster --json",
    "grimdeck report": "DIR --game --players --out --json",
    "grimdeck record": "DIR N --save --trust-bots",
    "grimdeck cards": "",
    "grimdeck cards check": "SHEET --json",
    "grimdeck deck": "",
    "grimdeck deck check": "LIST --cards --json",
}

ROUTES = [
    "GET /api/games",
    "GET /api/games/{game}/cards",
    "POST /api/games/{game}/cards/check",
    "POST /api/games/{game}/deck/check",
    "POST /api/games/{game}/playtests",
    "GET /api/games/{game}/rulebook",
    "GET /api/health",
    "GET /api/profile",
    "PATCH /api/profile",
    "GET /api/profile/file",
    "POST /api/profile/file",
    "POST /api/profile/join",
    "POST /api/profile/link",
    "POST /api/profile/link/check",
    "GET /api/profile/sheets/{game}",
    "POST /api/replays",
    "POST /api/reviews",
    "GET /api/server",
    "POST /api/tables",
    "DELETE /api/tables/{id}",
    "GET /api/tables/{id}",
    "GET /api/tables/{id}/cards",
    "POST /api/tables/{id}/change-seat",
    "POST /api/tables/{id}/chat",
    "POST /api/tables/{id}/concede",
    "POST /api/tables/{id}/hint",
    "POST /api/tables/{id}/leave",
    "POST /api/tables/{id}/lock",
    "POST /api/tables/{id}/moves",
    "POST /api/tables/{id}/ready",
    "GET /api/tables/{id}/record",
    "POST /api/tables/{id}/rematch",
    "POST /api/tables/{id}/return",
    "POST /api/tables/{id}/seats/{seat}",
    "POST /api/tables/{id}/seats/{seat}/bot",
    "POST /api/tables/{id}/seats/{seat}/mute",
    "POST /api/tables/{id}/seats/{seat}/reissue",
    "POST /api/tables/{id}/seats/{seat}/remove",
    "POST /api/tables/{id}/take-back",
    "POST /api/tables/{id}/take-back/answer",
    "WEBSOCKET /api/tables/{table_id}/socket",
    "POST /api/what-ifs",
    "POST /api/games/{game}/tutorial",
    "POST /api/games/{game}/daily",
    "GET /openapi.json",
    "HEAD /openapi.json",
]


def parameters(call):
    """In order. A name ends in = if it may be left out, and those after a * are keywords."""
    names = []
    for each in inspect.signature(call).parameters.values():
        if each.kind is each.KEYWORD_ONLY and "*" not in names:
            names.append("*")
        names.append(each.name + "=" * (each.default is not each.empty))
    return " ".join(name for name in names if name != "self")


def member_of(owner, name):
    return parameters(getattr(owner, name)) if inspect.isroutine(getattr(owner, name)) else None


def members_of(thing):
    return {name: member_of(thing, name) for name in dir(thing) if not name.startswith("_")}


def commands_under(command, words):
    found = {
        words: " ".join(
            each.opts[0] if each.opts[0].startswith("-") else each.metavar for each in command.params
        )
    }
    for name, below in getattr(command, "commands", {}).items():
        found |= commands_under(below, f"{words} {name}")
    return found


def routes():
    for route in iter_route_contexts(create_api().routes):
        for method in route.methods or ["WEBSOCKET"]:
            yield f"{method} {route.path or route.original_route.path}"


def handed_out():
    """One of each thing that a public call returns."""
    match, turns = grimdeck.start("dark-trickery", seed=1), []
    grimdeck.suggest(match, match.waiting_on()[0], lambda turn: turns.append(turn) or turn.legal_moves[0])
    quick = {"bots": "random", "games": 10, "workers": 1, "options": {"track": 3}}
    run = lab.simulate("dark-trickery", skill=[], **quick)
    with TemporaryDirectory() as folder:
        Path(folder, "game.json").write_text(json.dumps(run.record(0)))
        report = lab.report(folder)
    league = lab.round_robin("dark-trickery", **quick | {"bots": "easy,random", "games": 2})
    codec = research.Codec("dark-trickery")
    return [
        match,
        turns[0],
        run,
        report,
        lab.compare("dark-trickery", b={"track": 4}, **quick),
        lab.sweep("dark-trickery", vary={"track": [3, 4]}, **quick),
        lab.tune("dark-trickery", target="rounds=1", vary={"track": [3, 4]}, **quick),
        league,
        league.ratings[0],
        league.pairs[0],
        Failure(0, "", {}),
        codec,
        codec.fields["hand"],
    ]


@pytest.mark.parametrize("package", NAMES)
def test_a_package_exports_these_names(package):
    module, listed = import_module(package), NAMES[package]
    found = {
        name: member_of(module, name) if listed.get(name) is None else parameters(getattr(module, name))
        for name in module.__all__
    }
    assert found == listed


def test_what_the_calls_hand_out_has_these_members():
    assert {type(thing).__name__: members_of(thing) for thing in handed_out()} == HANDED_OUT


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_bare_state_has_these_members(game):
    state = grimdeck.start(game, seed=1).state()
    assert {name: member_of(state, name) for name in BARE_STATE} == BARE_STATE


@pytest.mark.parametrize("base", FOR_AUTHORS)
def test_a_games_author_has_these_members(base):
    assert {name: member_of(resolve_name(base), name) for name in FOR_AUTHORS[base]} == FOR_AUTHORS[base]


def test_the_commands_take_these_flags():
    assert commands_under(typer.main.get_command(app), "grimdeck") == COMMANDS


def test_the_server_has_these_routes():
    assert sorted(routes()) == sorted(ROUTES)
