"""What a seat's token allows during a game."""

from grimdeck.server.answers import Stored
from grimdeck.server.routes.bodies import AnswerBack, AskBack, Chat, Move
from grimdeck.server.routes.callers import STORED, TheCaller, table_router
from grimdeck.server.routes.problems import problems
from grimdeck.server.tables import playing, waiting_room

router = table_router(401, 409, 413)


@router.post("/moves")
async def play_move(body: Move, caller: TheCaller) -> Stored:
    """Play a move. The same move and ticket again is answered alike and plays nothing."""
    await caller.table.change(lambda: playing.move(caller.table, caller.seat(), body.move, body.ticket))
    return STORED


@router.post("/chat", responses=problems(403))
async def chat(body: Chat, caller: TheCaller) -> Stored:
    """Say something to the whole table, spectators included, while the game's rules allow talk."""
    caller.house.chat.spend((caller.table.id, caller.seat()))
    return await caller.as_player(lambda table, seat: playing.chat(table, seat, body.text))


@router.post("/ready")
async def be_ready(caller: TheCaller) -> Stored:
    """End your part in a pause for talk."""
    await caller.table.change(lambda: playing.ready(caller.table, caller.seat()))
    return STORED


@router.post("/leave")
async def leave(caller: TheCaller) -> Stored:
    """Before the start, give up the seat and its token. After it, have a bot play until you return.

    With a claim token, turn down the seat that is kept for you at a rematch.
    """
    table = caller.table
    if caller.token_hash and not table.play.started and caller.visitor().claim is not None:
        await table.change(lambda: waiting_room.decline(table, caller.visitor()))
        return STORED
    return await caller.as_player(playing.leave)


@router.post("/return")
async def come_back(caller: TheCaller) -> Stored:
    """Take your seat back from the bot that covers it. A move or a new socket does so too."""
    return await caller.as_player(playing.come_back, needed=True)


@router.post("/concede")
async def concede(caller: TheCaller) -> Stored:
    """End a duel, or in any other game hand your seat to a bot for good."""
    return await caller.as_player(playing.concede, needed=True)


@router.post("/take-back")
async def ask_to_take_back(body: AskBack, caller: TheCaller) -> Stored:
    """Ask to undo your last choice, and all that followed it. With no other people it is done at once."""
    return await caller.as_player(
        lambda table, seat: playing.ask_to_take_back(table, seat, body.ticket, body.practice)
    )


@router.post("/take-back/answer")
async def answer_take_back(body: AnswerBack, caller: TheCaller) -> Stored:
    """Agree to a take-back or refuse it. The one who asked withdraws it by refusing."""
    return await caller.as_player(
        lambda table, seat: playing.answer_take_back(table, seat, body.number, body.agree), needed=True
    )
