import pytest

from tests.games.devacurse.sets.trial import Trial, new_facts, title

TRIALS = [
    Trial("Tin Acolyte", "sacrifice", "squire", "squire +2/+1"),
    Trial("Scrap Almoner", "call", "relic", "relic in hand"),
    Trial("Reliquary Knight", "unveil", "tyrant", "tyrant damage 3"),
    Trial("Drill Abbess", "call", "", "squire +1/+0, sleeper +1/+0"),
    Trial("Anvil Bearer", "fall", "", "first in hand"),
    Trial("Foundry Idol", "sacrifice", "ghost", "ghost in hand"),
    Trial("Tamsa the Bellfounder", "use", "squire", "squire +1/+1"),
    Trial("Marshal Orrivane", "call", "", "squire steadfast, sleeper steadfast"),
    Trial("Whetstone Altar", "call", "", "squire +1/+1, sleeper +1/+1"),
    Trial("Prayer Mill", "use", "trinket", "first in hand, trinket in cenotaph"),
    Trial("Prayer Mill", "sacrifice", "", "first in hand"),
    Trial("Belfry Arbalest", "use", "tyrant", "tyrant damage 2"),
    Trial("Iron Verdict", "call", "tyrant", "tyrant in cenotaph"),
    Trial("Back to the Crucible", "call", "engine", "engine in cenotaph, 2 unaligned"),
    Trial("Sudden Rivets", "call", "squire", "squire +1/+1, squire first-strike"),
    Trial("Sudden Rivets", "sacrifice", "", "first in hand"),
    Trial("Threshold Snare", "call", "brute", "brute damage 3"),
    Trial("Threshold Snare", "unveil", "giant", "giant damage 3, scout depleted"),
]


@pytest.mark.parametrize("trial", TRIALS, ids=title)
def test_the_card_does_what_it_says_and_no_more(trial):
    assert new_facts(trial) == set(trial.result.split(", "))
