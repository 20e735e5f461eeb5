import pytest

from tests.games.devacurse.sets.trial import Trial, new_facts, title

TRIALS = [
    Trial("Cairn Beetle", "sacrifice", "", "2 earth"),
    Trial("Seed Priest", "wait", "", "1 earth"),
    Trial("Loam Lurker", "unveil", "", "3 earth"),
    Trial("Mossback Sleeper", "fall", "", "life 23"),
    Trial("Clay Penitent", "sacrifice", "", "squire +1/+1, sleeper +1/+1"),
    Trial("Banyan Matriarch", "call", "", "squire +1/+0, squire pierce, sleeper +1/+0, sleeper pierce"),
    Trial("Pilgrim Mountain", "sacrifice", "", "life 22"),
    Trial("Oruna the Sower", "wait", "", "1 earth"),
    Trial("Bhorun Hillbreaker", "attack", "", "this damage 1, enemy life 15"),
    Trial("Tithe Granary", "wait", "", "life 21"),
    Trial("Tithe Granary", "sacrifice", "", "life 22"),
    Trial("The Ground Yawns", "call", "tyrant", "tyrant damage 6"),
    Trial(
        "The Hills Shrug",
        "call",
        "",
        "squire in cenotaph, sleeper in cenotaph, scout in cenotaph, brute damage 3, giant damage 3",
    ),
    Trial("Drive the Herds", "call", "", "squire +2/+1, squire pierce, sleeper +2/+1, sleeper pierce"),
    Trial("Fallow the Altars", "call", "engine", "engine in cenotaph"),
    Trial("Fallow the Altars", "call", "hex", "hex in cenotaph"),
    Trial("Granite Vow", "call", "captain", "captain +2/+2"),
    Trial("Granite Vow", "unveil", "squire", "squire +2/+2, first in hand, second in hand"),
    Trial("Hurled Millstone", "call", "brute", "brute damage 3"),
    Trial("Hurled Millstone", "sacrifice", "", "life 21"),
]


@pytest.mark.parametrize("trial", TRIALS, ids=title)
def test_the_card_does_what_it_says_and_no_more(trial):
    assert new_facts(trial) == set(trial.result.split(", "))
