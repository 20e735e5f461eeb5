from grimdeck.match.scene import scene
from tests.games.deabolik.table import Table


def log_of(table, viewer, last):
    return [event["text"] for event in scene(table.match, viewer, "ABC").events if event["text"]][-last:]


def test_a_trade_is_told_in_full_to_its_parties_and_by_count_to_the_rest():
    table = Table("bury", "8 8", "").trading()
    table.play("offer 1", "give bury", "give oath", "ask horde-8", "ask soul", "lead", "send", "accept")
    assert log_of(table, 1, 3) == [
        "Lilith offered you an Oath, Bury and an alliance led by Lilith, in return for a Soul and an 8.",
        "You accepted.",
        "Lilith and you allied for this Year, with Lilith leading.",
    ]
    assert log_of(table, 2, 3)[0] == (
        "Lilith offered Belial an Oath, a hand card and an alliance led by Lilith, "
        "in return for a Soul and a hand card."
    )


def test_a_window_tells_the_holder_to_choose_and_the_others_to_pass():
    match = Table("quarrel", "double-cross", "").play("cast quarrel 1 2").match
    assert [scene(match, seat, "ABC").prompt for seat in range(3)] == [
        "You cast Quarrel on Belial and Mammon. Will anyone counter?",
        "Lilith cast Quarrel on you and Mammon. Counter it, or pass.",
        "Lilith cast Quarrel on Belial and you. You hold no counter, so pass.",
    ]
