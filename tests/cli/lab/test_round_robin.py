import json

DUELS = ("round-robin", "devacurse", "--option", "life=3", "--games", "4", "--workers", "1")


def test_the_table_and_the_json_agree(terminal):
    best = json.loads(terminal.run(*DUELS, "--bots", "random,easy", "--json").out)["ratings"][0]
    lines = [line.split() for line in terminal.run(*DUELS, "--bots", "random,easy").out.splitlines()]
    assert ["easy", f"{best['rating']:+.0f}", f"{best['low']:+.0f}", "to", f"{best['high']:+.0f}"] in lines


def test_a_bots_fault_is_reported_after_the_ratings(terminal, site):
    result = terminal.run(*DUELS, "--bots", "random,their_bots:clumsy")
    assert result.status == 2
    assert "random against their_bots:clumsy" in result.out
    assert "ZeroDivisionError" in result.err
    assert terminal.kept_games()
