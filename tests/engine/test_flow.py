import grimdeck
from grimdeck.games.deabolik.rules.hordes import LayHordes, Pick
from grimdeck.games.deabolik.rules.opening import Choose
from grimdeck.games.deabolik.rules.outline import AGENDA
from grimdeck.games.deabolik.rules.steps import HordeStep


def flow_of(*steps):
    """Compiled steps cannot be subclassed here, so these are a game's own."""
    flow = grimdeck.start("deabolik", seed=1).state()
    flow.drop_agenda()
    flow.then(*steps)
    return flow


def to_come(steps):
    return [(type(step), step.seat, step.subject) for step in steps][::-1]


def test_a_seats_next_step_is_found_by_its_type_or_a_base_of_it():
    flow = flow_of(Pick(1), Choose(0), Pick(0), LayHordes(0))
    assert flow.is_to_come(LayHordes, 0)
    assert not flow.is_to_come(LayHordes, 1)
    flow.cancel(HordeStep, 0)
    flow.cancel(Choose, 1)
    assert to_come(flow.agenda) == [(Pick, 1, 0), (Choose, 0, 0), (LayHordes, 0, 0)]


def test_two_seats_steps_change_places():
    flow = flow_of(Pick(0), Choose(0), Pick(1))
    flow.swap(Pick, 0, 1)
    assert to_come(flow.agenda) == [(Pick, 1, 0), (Choose, 0, 0), (Pick, 0, 0)]


def test_an_agenda_is_read_back_from_a_view():
    flow = flow_of(Pick(2, 5), LayHordes(1, 3))
    assert to_come(AGENDA.decode(AGENDA.encode(flow))) == [(Pick, 2, 5), (LayHordes, 1, 3)]
