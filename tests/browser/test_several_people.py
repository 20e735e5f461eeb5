"""Friends play each game to its end in browsers of their own, and none is sent a secret."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import DESK, PHONE
from tests.browser.deabolik_table import DEAL
from tests.browser.devacurse_table import UNIVERSE
from tests.browser.party import Party, join, keys_of
from tests.browser.player import button, lit
from tests.browser.staged_table import NAMES
from tests.browser.traffic import TrafficRecorder, assert_knows_no_more, assert_shows_only
from tests.games.deabolik.table import position as year
from tests.games.devacurse.table import position as duel
from tests.server.harness import SEED

pytestmark = pytest.mark.slow


def a_short_game_of_tricks(server):
    def answer(page):
        pausing = button(page, "Ready").count()
        lit(page).first.click()
        if pausing:  # Unlike a card, it stays lit until the server answers.
            expect(button(page, "Ready")).to_have_count(0)

    return Party(server, "human", "human", seated=0, track=4), answer


def the_last_year(server):
    def answer(page):
        # Otherwise a Unique would be aimed, and the aim cancelled, for ever.
        go_on = button(page, "Go on")
        (go_on if go_on.count() else lit(page).last).click()

    DEAL.position = year(("7 7 double-cross", "8 9 quarrel", "6 10"), year=6)
    return Party(server, *["human"] * 3, seated=0, game="deabolik"), answer


def the_end_of_a_duel(server):
    hands = ("spat-spark pyre-moth caldera-bull", "ebb-away reed-adder font-leech")
    zones = duel(
        hands=hands, fields=("saffron-tiger", "ghat-otter"), temples=("wick-imp?", "font-leech?"), life=(1, 1)
    )
    DEAL.position = zones | {"spiral": 7, "universes": [UNIVERSE] * 2}
    party = Party(server, "human", "human", seated=0, game="devacurse")
    return party, lambda page: lit(page).first.click(position={"x": 12, "y": 20})


def ending(page):
    return page.get_by_role("link", name="Watch the replay")


@pytest.mark.parametrize("lay", [a_short_game_of_tricks, the_last_year, the_end_of_a_duel])
def test_friends_finish_a_game_and_each_is_sent_only_what_they_may_know(visit, server, lay):
    party, answer = lay(server)
    names = list(NAMES[: len(party.host.look()["seats"])])
    viewers, pages, taps = [None, *range(len(names))], [], []
    for viewer in viewers:
        pages.append(visit("about:blank", device=DESK if viewer == 1 else PHONE))
        taps.append(TrafficRecorder(pages[-1]))
        pages[-1].goto(party.path)
        if viewer is None:
            button(pages[-1], "Just watch").click()
        else:
            join(pages[-1], names[viewer])

    players = pages[1:]
    for _ in range(2000):
        if asked := next((page for page in players if lit(page).count()), None):
            answer(asked)
        elif ending(players[0]).count():
            break
        else:
            players[0].wait_for_timeout(30)
    for page in pages:
        expect(ending(page)).to_be_visible()

    record = party.host.get("/record").raise_for_status().json()
    tokens = {seat: keys_of(page)["token"] for seat, page in enumerate(players)}
    for viewer, tap in zip(viewers, taps, strict=True):
        assert_knows_no_more(list(tap.states()), record, viewer, names)
        secrets = [
            str(SEED),
            f"{SEED:x}",
            party.host.token,
            *(tokens[seat] for seat in tokens if seat != viewer),
        ]
        assert not [text for text in tap.texts() if any(secret in text for secret in secrets)]
        assert not [address for address in tap.addresses if any(key in address for key in tokens.values())]
    assert any(state["pause"] for state in taps[0].states()) == (party.game == "dark-trickery")
    # The check can fail: what a player was sent is too much for a spectator.
    with pytest.raises(AssertionError):
        assert_shows_only(list(taps[1].states()), record, None, names)
