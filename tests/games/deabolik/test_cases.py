import pytest

from grimdeck.match.registry import find_game
from tests.games.cases import cases_beside, check_case

CASES = cases_beside(__file__)
COUNTS = {"D": 38, "P": 6, "U": 20, "Y": 6}
RULES = [f"{letter}{number}" for letter, count in COUNTS.items() for number in range(1, count + 1)]


@pytest.mark.parametrize("case", CASES)
def test_worked_case(case):
    check_case(case)


def test_every_rule_card_and_power_after_set_up_has_a_case():
    assert set(RULES) - {rule for case in CASES for rule in case.values[0]["rules"]} == {"D5", "D6"}


def test_the_rulebook_has_every_rule_and_the_glossary_points_into_it():
    book = find_game("deabolik").rulebook()
    texts = {rule["id"]: rule["text"] for section in book["sections"] for rule in section["rules"]}
    assert list(texts) == RULES
    for entry in book["glossary"].values():
        assert entry["kind"] in ("Horde", "Oath") or texts[entry["rule"]].startswith(entry["title"])
