"""A game as a PettingZoo environment, in which agents take turns."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.utils import EzPickle
from numpy.typing import NDArray
from pettingzoo import AECEnv

from grimdeck.engine.chance import check_seed
from grimdeck.engine.errors import MoveError, quoted, unknown
from grimdeck.match.match import Match
from grimdeck.research import rendering
from grimdeck.research.codec import Codec, seen_by
from grimdeck.research.stepping.episode import Episode, EpisodeFactory, rewards_of


def env(
    game: str,
    players: int | None = None,
    options: Mapping[str, Any] | None = None,
    render_mode: str | None = None,
) -> "TurnEnv":
    """A PettingZoo AEC environment. Seat N is the agent `player_N`."""
    return TurnEnv(Codec(game, players, options), rendering.check_render_mode(render_mode))


class TurnEnv(AECEnv, EzPickle):  # type: ignore[misc]
    """A sealed question goes to its agents in seat order, whoever has a real choice."""

    def __init__(self, codec: Codec, render_mode: str | None) -> None:
        EzPickle.__init__(self, codec, render_mode)
        self.codec = codec
        self.render_mode = render_mode
        self.metadata = {
            "name": f"grimdeck_{codec.game.replace('-', '_')}_v{codec.version}",
            "render_modes": rendering.RENDER_MODES,
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(codec.players)]
        self.action_spaces = {agent: spaces.Discrete(len(codec.moves)) for agent in self.possible_agents}
        self.observation_spaces = {agent: _observation_space(codec) for agent in self.possible_agents}
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._factory: EpisodeFactory | None = None
        self._episode: Episode | None = None
        self._played: list[int] = []

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    @property
    def match(self) -> Match:
        """The game in play, secrets included: to ask a bot, or keep the record. Move only through `step`."""
        episode = self._require_episode()
        # A game is quicker without a match, so it gets one only when somebody asks.
        if episode.match is None and self._factory:
            episode = self._episode = self._factory.replay(self._played)
        assert episode.match is not None
        return episode.match

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed deals what it deals in `grimdeck.start`. `options` is unused: the game's are fixed."""
        if seed is not None or self._factory is None:
            self._factory = EpisodeFactory(
                self.codec._setup, self.codec._encoding, check_seed(seed), recorded=False
            )
        self._episode, self._played = self._factory.deal(), []
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._select_next_agent(self._episode)

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        if agent not in self._seats:
            raise MoveError(unknown("agent", agent, self._seats))
        return seen_by(self._require_episode(), self._seats[agent])

    def last(self, observe: bool = True) -> Any:
        self._require_episode()
        return super().last(observe)

    def step(self, action: int | None) -> None:
        """Raises `MoveError`, and changes nothing, for an action that is masked or out of range."""
        episode = self._require_episode()
        seat = episode.state.to_move()
        if seat >= 0:
            number = self.codec._check_legal(episode, seat, action)
            self._played.append(episode.encoding.actions[number])
            episode.apply(seat, self._played[-1])
            self._select_next_agent(episode)
        elif not self.agents:
            raise MoveError("The game is over. Call reset().")
        elif action is not None:
            raise MoveError(f"The game is over, so the only action is None, not {quoted(action)}.")
        else:
            self._was_dead_step(None)

    def render(self) -> str | None:
        """The game as the selected agent sees it."""
        return rendering.render(self.render_mode, self.match, self._seats[self.agent_selection])

    def close(self) -> None:
        """There is nothing to release."""

    def _select_next_agent(self, episode: Episode) -> None:
        seat = episode.state.to_move()
        self.agent_selection = self.possible_agents[max(seat, 0)]
        if seat < 0:
            rewards = rewards_of(episode.state, self.codec._setup.game.cooperative)
            for agent, reward, score in zip(self.agents, rewards, episode.state.scores(), strict=True):
                self.rewards[agent] = self._cumulative_rewards[agent] = reward
                self.terminations[agent], self.infos[agent] = True, {"score": score}
        if self.render_mode == "human":
            self.render()

    def _require_episode(self) -> Episode:
        if self._episode is None:
            raise MoveError("No game has been dealt. Call reset() first.")
        return self._episode


def _observation_space(codec: Codec) -> spaces.Dict:
    mask = spaces.Box(0, 1, (len(codec.moves),), np.int8)
    return spaces.Dict({"observation": spaces.Box(0, codec.high, dtype=np.float32), "action_mask": mask})
