"""Takes an open seat at a table and plays it to the end, over HTTP. It needs only Python.

python remote_bot.py http://127.0.0.1:8666/tables/ID SEAT
"""

import json
import random
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

POLL_SECONDS = 0.2


def choose(table: dict[str, Any]) -> str:
    """Your bot goes here. `table` has the seat's `view`, its new `events` and its `legal_moves`."""
    move: str = random.choice(table["legal_moves"])
    return move


def ask(url: str, body: object = None, token: str | None = None) -> Any:
    headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(url, data, headers), timeout=30) as answer:
        return json.load(answer)


def play(invitation: str, seat: int) -> str:
    url = invitation.replace("/tables/", "/api/tables/")
    token = ask(f"{url}/seats/{seat}", {"name": "Remote bot"})["token"]
    cursor = 0
    while not (table := ask(f"{url}?since={cursor}", token=token))["over"]:
        if table["ticket"] is None:
            time.sleep(POLL_SECONDS)
            continue
        cursor = table["cursor"]
        try:
            ask(f"{url}/moves", {"move": choose(table), "ticket": table["ticket"]}, token)
        except HTTPError as refusal:
            if refusal.code != 409:  # The question has gone, as after a take-back.
                raise
    return str(table["prompt"])


if __name__ == "__main__":
    if len(sys.argv) != 3 or not sys.argv[2].isdecimal():
        sys.exit(__doc__)
    try:
        print(play(sys.argv[1], int(sys.argv[2])))
    except HTTPError as refusal:
        sys.exit(f"The server refused: {json.load(refusal)['detail']}")
    except (OSError, ValueError) as error:
        sys.exit(f"The table cannot be reached: {error}")
