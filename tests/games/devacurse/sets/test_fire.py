import pytest

from tests.games.devacurse.sets.trial import Trial, new_facts, title

TRIALS = [
    Trial("Wick Imp", "sacrifice", "", "enemy life 19"),
    Trial("Pyre Moth", "fall", "", "enemy life 18"),
    Trial("Coal Walker", "sacrifice", "scout", "scout damage 1"),
    Trial("Censer Swinger", "attack", "", "enemy life 19"),
    Trial("Banked Ember", "unveil", "", "this +2/+0, this swift"),
    Trial("Lamp-Oil Archer", "call", "tyrant", "tyrant damage 2"),
    Trial("Vigil Firebird", "fall", "ghost", "ghost in hand"),
    Trial("Caldera Bull", "call", "", "life 18"),
    Trial(
        "Varkesh the Unquenched",
        "attack",
        "",
        "scout damage 1, brute damage 1, giant damage 1, enemy life 15",
    ),
    Trial("Grudge Brazier", "wait", "", "enemy life 19"),
    Trial("Grudge Brazier", "call", "brute", "brute damage 2"),
    Trial("Cremation Rite", "call", "tyrant", "tyrant damage 5"),
    Trial("Cremation Rite", "sacrifice", "", "enemy life 19"),
    Trial("Rain of Lamps", "call", "", "scout in cenotaph, brute damage 2, giant damage 2"),
    Trial("Burn the Psalter", "call", "trinket", "trinket in cenotaph, 3 fire"),
    Trial("Spat Spark", "call", "scout", "scout in cenotaph"),
    Trial("Spat Spark", "unveil", "brute", "brute damage 2, enemy life 18"),
    Trial("Last Candle", "call", "", "enemy life 17"),
    Trial("Last Candle", "sacrifice", "", "enemy life 18"),
    Trial("Fever of Zeal", "call", "squire", "squire +3/+0, squire pierce"),
]


@pytest.mark.parametrize("trial", TRIALS, ids=title)
def test_the_card_does_what_it_says_and_no_more(trial):
    assert new_facts(trial) == set(trial.result.split(", "))
