"""How much the server accepts and how long it waits. docs/http.md states the same figures."""

from typing import NamedTuple


class Rate(NamedTuple):
    burst: int
    per_second: float


MAX_BODY_BYTES = 64 * 1024
MAX_REPLAY_BYTES = 2048 * 1024  # The longest record that `load` takes, at 40 bytes a move.
MAX_ROWS_BYTES = 16 * 1024 * 1024  # The largest card sheet as JSON, which names every column in every row.
# JSON is parsed on the event loop, at a cost that goes by its values more than its bytes.
MAX_BRACKETS = 120_000
MAX_COMMAS = 600_000
MAX_SCENE_BYTES = 64 * 1024 * 1024  # All the scenes of one replay.
MAX_FRAME_BYTES = 4 * 1024
MAX_NAME_LENGTH = 40
MAX_CHAT_LENGTH = 300
MAX_WORD_LENGTH = 200  # A move, a ticket, a token, or the name of a game or bot.
MAX_ITEMS = 200  # The cards of a deck or a set, or the house rules, in one request.
MIN_TOKEN_LENGTH = 32  # Of one that a client makes.
MAX_SEATS = 12
MAX_CURSOR = 2**31 - 1
CLOCK_SECONDS = (5, 14 * 24 * 3600)

NEW_TABLES = Rate(1000, 1.0)  # From one address.
LARGE_BODIES = Rate(128 * 1024 * 1024, 1024 * 1024)  # Bytes from one address, in bodies over MAX_BODY_BYTES.
CHAT_LINES = Rate(8, 0.5)  # From one seat.
PRICES = Rate(12, 0.5)  # Asked of bots, by one seat.
MAX_ITEMS_IN_A_PRICE = 20
ACTIONS = Rate(30, 1.0)  # Of one token at one table. Moves are not counted.
MAX_CHAT_LINES = 2000
MAX_TALK_LINES = 5000  # Chat and notices. Past it players may only finish the game. The host has double.
MAX_TAKE_BACKS = 100  # Each replays the game, also when the table is loaded.
MAX_STANDING_PASSES = 1000  # Set by one seat. A withdrawal is never refused.
MAX_NEXT_TABLES = 20  # Named by the host of one finished table.

MAX_PROFILE_ITEMS = 20_000
MAX_PROFILE_BYTES = 24 * 1024 * 1024
MAX_PROFILE_FILE_BYTES = 32 * 1024 * 1024  # A full profile, with its keys.
PROFILE_WRITES = Rate(2000, 50.0)  # From one address.

MAX_PUSH_ENDPOINT_LENGTH = 2048
MAX_PUSH_DEVICES = 10  # Of one profile, and for one seat.
MAX_PUSH_SUBSCRIPTIONS = 100_000
SUBSCRIPTIONS = Rate(200, 0.1)  # New or renewed, from one address.
PUSH_RENEWAL_SECONDS = 90 * 24 * 3600  # A subscription lapses if its browser makes no visit for so long.
PUSH_DELAY_SECONDS = 10.0  # Longer than a page takes to reload or reconnect.
PUSH_SECONDS = 10.0  # For a push service to accept a connection, and again to answer.
PUSH_RETRY_SECONDS = (30.0, 240.0)
PUSH_KEPT_SECONDS = 7 * 24 * 3600  # By a push service, for a device that is off.
PUSHES_AT_ONCE = 8

MAX_TITLE_LENGTH = 80  # Of a set or a deck.
MAX_SETS = 20  # Of one profile.
MAX_SET_VERSIONS = 100
MAX_SET_ROWS = 2000
MAX_SET_DECKS = 32
MAX_SET_BYTES = 2 * 1024 * 1024  # One version's cards and decks, as JSON.
MAX_CARDS_IN_BUILT_DECKS = 100
MAX_BYTES_OF_ALL_SETS = 1024 * 1024 * 1024
MAX_BYTES_OF_ALL_PICTURES = 2048 * 1024 * 1024
NEW_VERSIONS = Rate(100, 0.1)  # From one address.
STORED_BYTES = Rate(256 * 1024 * 1024, 2 * 1024)  # Of sets and pictures, from one address.
UPLOADED_BYTES = Rate(1024 * 1024 * 1024, 1024 * 1024)  # Of pictures as they are sent, from one address.
MAX_UPLOADS = 4  # Arriving or being read at once.
MAX_UPLOADS_PER_ADDRESS = 2
UPLOAD_SECONDS = 300.0  # For an upload to arrive, and again to be read.
ART_MATCH_SECONDS = 10.0  # Its work is the number of cells times the number of files.

MAX_GROUPS = 20  # Of one profile.
MAX_GROUP_MEMBERS = 20
GROUP_TABLES_LISTED = 10
NEW_GROUPS = Rate(100, 0.1)  # From one address.

MAX_ANSWER_LENGTH = 1000
MAX_FEEDBACK_CHANGES = 10  # Of one seat.
TABLES_PER_PAGE = 50  # Of a set's games.
MAX_TABLES_IN_A_REPORT = 300
MAX_GAMES_READS = 8  # Requests for a set's games or their report, at once.
MAX_GAMES_READS_PER_ADDRESS = 2
MAX_TABLES_OF_A_DEAL = 20  # Past it, the deal is taken to be still in play.

NEW_DRAFTS = Rate(100, 0.1)  # From one address.
DRAFT_SEEN_SECONDS = 20.0  # How often it is stored that a person is still at a draft.
DRAFT_ABSENT_SECONDS = 80.0  # So a person who was last stored this long ago has been gone for a minute.
DRAFT_STALLED_SECONDS = 180.0  # A person who keeps their duel waiting this long no longer counts as there.
BOT_DUEL_SECONDS = 45.0  # Past it, a duel between a draft's bots is a draw.

MAX_TABLES_IN_MEMORY = 5000
MAX_TABLES_OF_BOTS = 100  # Running at once, with no person seated.
MAX_QUEUED_BOT_MOVES = 500  # Past it, no new table may have bots.
MAX_SOCKETS = 10_000
MAX_SOCKETS_PER_ADDRESS = 500  # Loopback addresses are exempt.
MAX_SOCKETS_PER_VIEWER = 100  # Counted by seat, so that a crowd of spectators cannot shut a player out.
MAX_UNSENT_MESSAGES = 512
# Jobs that are waiting or running. Past these, a request gets 503 with Retry-After.
MAX_QUEUED_HINTS = 64
MAX_QUEUED_CHECKS = 128
MAX_QUEUED_DRAFT_JOBS = 128
MAX_QUEUED_REPLAYS = 64
MAX_QUEUED_ANALYSES = 96  # Pages of reviews and playtests.
RETRY_AFTER_SECONDS = 3
PLAYTEST_GAMES = 300
MAX_WHAT_IF_MOVES = 5000
MATCHES_PER_WORKER = 64

SECRET_WAIT_SECONDS = (0.3, 1.0)  # A bot's random wait, where its speed could tell what it holds.
# A bot's move or a hint ends here, and a page of a review or playtest ends after the decision or game that
# passes it. The manual promises a second, of which a tenth is left for the last step and the answer.
THINKING_SECONDS = 0.9
HELLO_SECONDS = 10.0
JOB_SECONDS = 60.0
IDLE_SECONDS = 600.0
GONE_SECONDS = 60.0  # With no clock, how long others wait for a person who has no socket.
PAUSE_SECONDS = 60.0  # With a clock, the least that a pause for talk lasts.
RESTART_GRACE_SECONDS = 60.0  # The most that is added to a clock which ran out while the server was down.
SLOW_CLOCK_SECONDS = 8 * 3600  # From here on, nobody is expected to be at the table when the server returns,
SLOW_RESTART_GRACE_SHARE = 1 / 6  # so this share of the clock is added instead.
TAKE_BACK_HOLD_SECONDS = 30.0  # How long bots wait while people weigh a take-back.
HANDOVER_SECONDS = 2.0  # How long a process leaves a table's bots to the process that last changed it.
RECHECK_SECONDS = 30.0  # A table is looked at this long after its last change, in case its process died.
TICK_SECONDS = 5.0  # How often the cache looks for such tables, and tells other processes who is present.
