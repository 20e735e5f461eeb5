"""The features of a game that declares none: its observation for learners, and the number of each move."""

from collections.abc import Callable
from typing import Any, Final, final

from mypy_extensions import i64

from grimdeck.engine.cells import Cells, Field
from grimdeck.engine.encoding import Encoding
from grimdeck.engine.features import (
    Feature,
    Features,
    FeatureSet,
    Inputs,
    amount,
    kinds,
    move_features,
    position_features,
)
from grimdeck.engine.state import State

_HIGHEST: Final = 4  # A cell with more counts as this.


@final
class EncodedFeatures(Features):
    """A simulation keeps no log, so the parts of an observation that come from memory stay empty."""

    def __init__(self, encoding: Encoding[Any], round_of: Callable[[Any], int]) -> None:
        super().__init__(move_features(), position_features())
        self._encoding = encoding
        self._round_of = round_of
        self._for_moves = [_feature_for(field, self.of_moves) for field in encoding.fields]
        self._for_positions = [_feature_for(field, self.of_positions) for field in encoding.fields]
        self._move = self.of_moves.add("the move", kinds(len(encoding.actions)))

    def describe_moves(self, world: State, seat: i64, inputs: Inputs, in_rollout: bool, /) -> None:
        actions = world.actions(seat)
        if len(actions) > 1:
            self._observe(world, seat, self._for_moves, inputs)
        for action in actions:
            inputs.begin_move(action)
            inputs.add(self._move, max(self._encoding.number_of(action), i64(0)))

    def describe_position(self, world: State, seat: i64, inputs: Inputs, /) -> float:
        self._observe(world, seat, self._for_positions, inputs)
        return 0.0

    def round_of(self, world: State, /) -> i64:
        return self._round_of(world)

    def _observe(self, world: State, seat: i64, features: list[Feature], inputs: Inputs) -> None:
        cells = Cells(self._encoding.size)
        self._encoding.observe_into(world, seat, None, cells)
        for place, field in enumerate(self._encoding.fields):
            for cell in range(field.lines * field.width):
                if value := cells.at(field.start + cell):
                    inputs.add(features[place], cell, value - 1)


def _feature_for(field: Field, features: FeatureSet) -> Feature:
    most = min(field.high, i64(_HIGHEST))
    return features.add(f"observed: {field.name}", kinds(field.lines * field.width), amount(most - 1))
