import pytest

from tests.games.cases import cases_beside, check_case


@pytest.mark.parametrize("case", cases_beside(__file__))
def test_worked_case(case):
    check_case(case)
