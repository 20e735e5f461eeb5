import pytest

from tests.games.devacurse.sets.trial import Trial, new_facts, title

TRIALS = [
    Trial("Lotus Frog", "sacrifice", "brute", "brute poisoned"),
    Trial("Pearl Mendicant", "sacrifice", "", "life 22"),
    Trial("Ferry Widow", "call", "ghost", "ghost in hand"),
    Trial("Cistern Crocodile", "unveil", "tyrant", "tyrant in hand"),
    Trial("Veil Jellyfish", "call", "tyrant", "tyrant poisoned"),
    Trial("Undertow Naga", "attack", "brute", "brute depleted"),
    Trial("Shrine-Back Turtle", "sacrifice", "relic", "relic in hand"),
    Trial("Drowned Choir", "call", "giant", "giant in hand"),
    Trial("Nilaya of the Wells", "call", "", "first in hand"),
    Trial("Samudhar Tide-King", "attack", "brute", "brute poisoned, enemy life 15"),
    Trial("Dripping Clock", "use", "hex", "hex poisoned"),
    Trial("Dripping Clock", "fall", "", "first in hand, second in hand"),
    Trial("Owed to the River", "call", "giant", "giant in cenotaph"),
    Trial("The River Forgets", "call", "", "cloak in cenotaph, dagger in cenotaph"),
    Trial("The River Forgets", "sacrifice", "", "cloak in cenotaph"),
    Trial("Ninth Wave Rising", "call", "", "scout in hand"),
    Trial("Ebb Away", "call", "tyrant", "tyrant in hand"),
    Trial("Ebb Away", "unveil", "squire", "squire in hand, first in hand, second in hand"),
    Trial("Brackish Cup", "call", "brute", "brute -2/-2"),
    Trial("Brackish Cup", "call", "scout", "scout in cenotaph"),
    Trial("Brackish Cup", "sacrifice", "", "life 21"),
    Trial("Dawn Ablution", "call", "captain", "captain damage 1, life 22"),
]


@pytest.mark.parametrize("trial", TRIALS, ids=title)
def test_the_card_does_what_it_says_and_no_more(trial):
    assert new_facts(trial) == set(trial.result.split(", "))
