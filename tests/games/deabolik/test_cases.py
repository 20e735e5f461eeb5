import pytest

from grimdeck.games.deabolik.rules.cards import UNIQUE_CARDS
from grimdeck.match.registry import find_game
from tests.games.cases import cases_beside, check_case

CASES = cases_beside(__file__)
COUNTS = {"D": 38, "P": 6, "U": len(UNIQUE_CARDS), "Y": 6}
RULES = [f"{letter}{number}" for letter, count in COUNTS.items() for number in range(1, count + 1)]


@pytest.mark.parametrize("case", CASES)
def test_worked_case(case):
    """A position lists every card in its game, so a Unique that is newer than a case is left out of it."""
    newer = [card.name for card in UNIQUE_CARDS if card.since > 1 and card.name not in str(case["position"])]
    options = case["options"] | {"without": case["options"].get("without", []) + newer}
    check_case(case | {"options": options})


def test_every_rule_card_and_power_after_set_up_has_a_case():
    assert set(RULES) - {rule for case in CASES for rule in case.values[0]["rules"]} == {"D5", "D6"}


def test_the_rulebook_has_every_rule_and_the_glossary_points_into_it():
    book = find_game("deabolik").rulebook()
    texts = {rule["id"]: rule["text"] for section in book["sections"] for rule in section["rules"]}
    assert list(texts) == RULES
    for entry in book["glossary"].values():
        assert entry["kind"] in ("Horde", "Oath") or texts[entry["rule"]].startswith(entry["title"])
