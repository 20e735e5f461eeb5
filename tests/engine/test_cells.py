from hypothesis import given
from hypothesis import strategies as st
from librt.vecs import vec
from mypy_extensions import i64

from grimdeck.engine.bits import ROW_SIZE, SET_SIZE, set_of
from grimdeck.engine.cells import Cells, Field

BYTES = st.integers(0, 255)
fields = st.builds(
    Field, st.just(""), st.just(""), st.integers(0, 17), st.just(2), st.integers(1, 70), st.integers(0, 255)
)


def surrounded(field):
    """Two observations, with 9 in every cell but the second's last line of the field, which ends them."""
    size = field.start + 2 * field.width
    cells = Cells(2 * size)
    for place in range(2 * size - field.width):
        cells.put(Field("", "", 0, 1, 2 * size, 9), 9, place)
    cells.start = size
    return cells


def assert_line_is(cells, field, values):
    clipped = [min(value, field.high) for value in values] + [0] * field.width
    wanted = [9] * (cells.size - field.width) + clipped[: field.width]
    assert bytes(cells.words).rstrip(b"\0") == bytes(wanted).rstrip(b"\0")


@given(fields, st.lists(st.tuples(st.integers(-1, 70), st.integers(-1, 300) | st.none())))
def test_single_cells_are_set_and_counted(field, writes):
    cells, plain = surrounded(field), dict.fromkeys(range(-1, 71), 0)
    for place, value in writes:
        if value is None:
            cells.add(field, place, 1)
            plain[place] += 1
        else:
            cells.put(field, value, place, 1)
            plain[place] = value if value > 0 else plain[place]
    assert_line_is(cells, field, [plain[place] for place in range(71)])


@given(fields, st.sets(st.integers(0, SET_SIZE - 1)))
def test_a_set_fills_a_line(field, members):
    cells = surrounded(field)
    cells.put_set(field, set_of(list(members)), 1)
    assert_line_is(cells, field, [place in members for place in range(SET_SIZE)])


@given(fields, st.lists(BYTES, max_size=ROW_SIZE))
def test_a_row_fills_a_line(field, values):
    cells = surrounded(field)
    cells.put_row(field, int.from_bytes(bytes(values), "little"), 1)
    assert_line_is(cells, field, values)


@given(fields, st.lists(BYTES, min_size=70, max_size=70))
def test_other_cells_fill_a_line(field, values):
    cells, source = surrounded(field), Cells(8 + field.width)
    for place, value in enumerate(values):
        source.put(Field("", "", 8, 1, field.width, 255), value, place)
    cells.put_words(field, source.words, 1, 1)
    assert_line_is(cells, field, values)


def test_items_are_counted_at_their_places():
    field = Field("", "", 3, 2, 9, 2)
    cells = surrounded(field)
    cells.add_all(field, vec[i64]([0, 1, 1, 1]), vec[i64]([8, 0]), 1)
    assert_line_is(cells, field, [3, 0, 0, 0, 0, 0, 0, 0, 1])


@given(st.integers(0, 17), st.integers(0, 20), st.integers(0, 9))
def test_clearing_spares_the_neighbours(start, width, after):
    size, field = start + width + after, Field("", "", start, 1, width, 9)
    cells = Cells(size)
    for place in range(size):
        cells.put(Field("", "", 0, 1, size, 255), 255, place)
    before = cells.copy()
    cells.clear(field, field)
    assert [cells.at(place) for place in range(size)] == [255] * start + [0] * width + [255] * after
    assert [before.at(place) for place in range(size)] == [255] * size


def test_clearing_a_line_spares_the_other_lines():
    field, cells = Field("", "", 1, 3, 5, 1), Cells(16)
    for line in range(3):
        cells.put_set(field, 0b11111, line)
    cells.clear_line(field, 1)
    assert [cells.at(place) for place in range(16)] == [0] + [1] * 5 + [0] * 5 + [1] * 5
