import pytest

from tests.games.devacurse.sets.trial import Trial, new_facts, title

TRIALS = [
    Trial("Flag Runner", "sacrifice", "squire", "squire flying"),
    Trial("Chime Thief", "unveil", "", "first in hand, 2 wind"),
    Trial("Rafter Owl", "unveil", "", "this +1/+0, this swift"),
    Trial("Pass Leopard", "unveil", "tyrant", "tyrant poisoned, 2 wind"),
    Trial("Fan Dancer", "attack", "squire", "squire flying"),
    Trial("Sky-Burial Vulture", "fall", "", "first in hand"),
    Trial("Cloud Yak", "sacrifice", "sleeper", "sleeper prompt"),
    Trial("Thunderhead Serpent", "call", "", "scout damage 1, brute damage 1, giant damage 1"),
    Trial("Pavi Nine-Breaths", "call", "scout", "scout in hand"),
    Trial("Anilesh Storm-Herald", "call", "", "squire swift, sleeper swift"),
    Trial("Bannered Mast", "wait", "squire", "squire +1/+1, squire flying"),
    Trial("Cast from the Peak", "call", "tyrant", "tyrant damage 4"),
    Trial("Rumour of Wings", "call", "", "first in hand, second in hand"),
    Trial("Rumour of Wings", "sacrifice", "", "first in hand"),
    Trial("All Doors Open", "call", "", "squire +1/+0, squire flying, sleeper +1/+0, sleeper flying"),
    Trial("Whispered Lightning", "call", "brute", "brute damage 3"),
    Trial("Whispered Lightning", "unveil", "scout", "scout in cenotaph, enemy life 17"),
    Trial("Breath Regained", "call", "sleeper", "sleeper prompt, sleeper +2/+2"),
    Trial("Dead Calm Hour", "call", "tyrant", "tyrant depleted"),
    Trial("Dead Calm Hour", "unveil", "brute", "brute depleted, curse depleted, hex depleted"),
]


@pytest.mark.parametrize("trial", TRIALS, ids=title)
def test_the_card_does_what_it_says_and_no_more(trial):
    assert new_facts(trial) == set(trial.result.split(", "))
