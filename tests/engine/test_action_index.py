from hypothesis import given
from hypothesis import strategies as st

from grimdeck.engine.action_index import ActionIndex

ACTIONS = st.integers(0, 40) | st.integers(0, 2**62 - 1)


@given(st.lists(ACTIONS, unique=True) | st.integers(0, 9).map(lambda count: list(range(count))), ACTIONS)
def test_an_index_acts_like_its_list(actions, other):
    index = ActionIndex(actions)
    assert [index.number_of(action) for action in actions] == list(range(len(actions)))
    assert [index.action_of(number) for number in range(len(actions))] == actions
    assert index.number_of(other) == (actions.index(other) if other in actions else -1)
    assert index.number_of(-1) == -1
