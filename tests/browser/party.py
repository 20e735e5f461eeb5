"""Tables of several people, each in a browser profile of their own."""

from typing import Any

from playwright.sync_api import Locator, Page, expect

from tests.browser.player import button
from tests.browser.profile import profile_of
from tests.browser.staged_table import NAMES
from tests.server.harness import Client, LiveServer


class Party:
    """A table whose first `seated` seats are taken from outside the browser. Seat 0 is the host's."""

    def __init__(
        self,
        server: LiveServer,
        *seats: str,
        seated: int | None = None,
        game: str = "dark-trickery",
        clock: int | None = None,
        **options: Any,
    ) -> None:
        self.host = server.host_table(*seats, game=game, clock=clock, **options)
        self.game, self.id, self.path = game, self.host.table, f"/tables/{self.host.table}"
        self.spectator = Client(server.http, self.id)
        self.players = [
            (self.spectator if seat else self.host).sit(seat, NAMES[seat])
            for seat in range(seats.count("human") if seated is None else seated)
        ]

    @property
    def seat(self) -> dict[str, Any]:
        return self.keys(0)

    def keys(self, seat: int) -> dict[str, Any]:
        return {"table": self.id, "game": self.game, "token": self.players[seat].token}

    def look(self, seat: int = 0) -> dict[str, Any]:
        return self.players[seat].look()

    def play_to_the_pause(self) -> None:
        while not (state := self.look())["pause"]:
            assert not state["over"], "The game ended with no pause."
            self.players[state["waiting_on"][0]].play()


def join(page: Page, name: str) -> None:
    page.get_by_label("Your name").fill(name)
    button(page, "Take a seat").click()
    expect(page.get_by_label("Your name")).to_have_count(0)


def keys_of(page: Page) -> dict[str, str]:
    """The keys that were stored last, once the server has them."""
    table, keys = max(profile_of(page)["seats"].items(), key=lambda seat: seat[1]["at"])
    return {"table": table, **keys}


def seats(page: Page) -> Locator:
    return page.get_by_role("list", name="Seats", exact=True).get_by_role("listitem")


def chat(page: Page) -> Locator:
    return page.get_by_role("group", name="Chat")


def say(page: Page, text: str) -> None:
    page.get_by_label("Say something").fill(text)
    page.keyboard.press("Enter")


def open_seats(page: Page) -> None:
    """Opens the list of seats at a running table, on any screen."""
    page.get_by_role("banner").get_by_role("button", name="Table", exact=True).or_(
        people_button(page)
    ).click()
    if (side := page.get_by_role("radio", name="Seats")).count():
        side.check()


def people_button(page: Page) -> Locator:
    return page.get_by_role("banner").get_by_role("button", name="Company")


def heading(page: Page, name: str) -> Locator:
    return page.get_by_role("heading", name=name, exact=True)


def confirm(page: Page, act: str, yes: str) -> None:
    button(page, act).click()
    button(page, yes).click()
