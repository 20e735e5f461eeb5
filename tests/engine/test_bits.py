from hypothesis import given
from hypothesis import strategies as st

from grimdeck.engine import bits


@given(st.sets(st.integers(0, 61), min_size=1))
def test_a_packed_set_acts_like_a_set(members):
    packed, rising = bits.set_of(list(members)), sorted(members)
    assert bits.each(packed) == rising
    assert bits.size(packed) == len(members)
    assert [bits.nth(packed, place) for place in range(len(members))] == rising
    assert [member for member in range(62) if bits.has(packed, member)] == rising


@given(st.lists(st.tuples(st.integers(0, 6), st.integers(0, 255))))
def test_a_packed_row_acts_like_a_list(changes):
    row, plain = 0, [0] * 7
    for place, value in changes:
        row, plain[place] = bits.with_cell(row, place, value), value
    assert [bits.cell(row, place) for place in range(7)] == plain


@given(st.lists(st.integers(0, 14), max_size=15))
def test_a_pile_keeps_its_order(cards):
    assert bits.top_first(bits.pile_of(cards)) == cards
    assert bits.set_in(bits.pile_of(cards), 15) == bits.set_of(cards)


@given(st.lists(st.integers(0, 127), min_size=1, max_size=7))
def test_a_value_is_found_at_its_first_place_in_a_row(values):
    row = int.from_bytes(bytes(values), "little")
    assert [bits.place_in(row, value) for value in values] == [values.index(value) for value in values]
    assert bits.repeated(values[0], len(values)).to_bytes(len(values)) == bytes(values[:1] * len(values))
