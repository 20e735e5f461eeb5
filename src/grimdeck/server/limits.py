"""How much the server accepts and how long it waits. docs/http.md states the same figures."""

MAX_BODY_BYTES = 64 * 1024
MAX_REPLAY_BYTES = 2048 * 1024  # The longest record that `load` takes, at 40 bytes a move.
MAX_ROWS_BYTES = 16 * 1024 * 1024  # The largest card sheet as JSON, which names every column in every row.
MAX_SCENE_BYTES = 64 * 1024 * 1024  # All the scenes of one replay.
MAX_FRAME_BYTES = 4 * 1024
MAX_NAME_LENGTH = 40
MAX_WORD_LENGTH = 200  # A move, a ticket, a token, or the name of a game or bot.
MAX_SEATS = 12
MAX_CURSOR = 2**31 - 1

MAX_SOCKETS_A_VIEWER = 100  # Counted by seat, so that a crowd of spectators cannot shut a player out.
MAX_UNSENT_MESSAGES = 512
MAX_WAITING_REPLAYS = 8
MAX_WAITING_CHECKS = 64
MATCHES_A_WORKER = 16

VEILED_ANSWER_SECONDS = (0.3, 1.0)
HELLO_SECONDS = 10.0
JOB_SECONDS = 60.0
IDLE_SECONDS = 600.0
