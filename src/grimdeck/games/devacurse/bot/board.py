"""A sketch of the fighters and life on the table, on which blows and effects are tried out."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from grimdeck.engine.bits import bit, has
from grimdeck.games.devacurse.bot.prices import Price
from grimdeck.games.devacurse.bot.worth import life_worth
from grimdeck.games.devacurse.rules import constants
from grimdeck.games.devacurse.rules.card import CardDefinition
from grimdeck.games.devacurse.rules.combat import Block, Fight, Go, HeroGo, HeroStrikes, fighters_in
from grimdeck.games.devacurse.rules.constants import HERO, NONE
from grimdeck.games.devacurse.rules.duel import COMBAT, Duel
from grimdeck.games.devacurse.rules.side import Piece
from grimdeck.games.devacurse.rules.stats import health_left, power_of, skills_of

POISONED: Final = 0.25
"""The share of its worth that a card loses by missing the next spiral."""
_WOUNDED: Final = 0.6  # The share of a hero's worth that goes with its health. The rest goes when it falls.


@final
@mypyc_attr(acyclic=True)
class Fighter:
    def __init__(self, id: i64, seat: i64, card: CardDefinition, price: Price) -> None:
        """As it is when just called."""
        self.id = id
        self.seat = seat
        self.card = card
        self.price = price
        self.power = card.power
        self.left = card.health
        self.skills = card.skills
        self.prompt = True
        self.just_called = True
        self.guarding = False

    def clone(self) -> "Fighter":
        twin = Fighter(self.id, self.seat, self.card, self.price)
        twin.power, twin.left, twin.skills = self.power, self.left, self.skills
        twin.prompt, twin.just_called, twin.guarding = self.prompt, self.just_called, self.guarding
        return twin

    def is_hero(self) -> bool:
        return self.card.type == HERO

    def is_ready(self) -> bool:
        return (
            self.prompt and not self.guarding and (not self.just_called or has(self.skills, constants.SWIFT))
        )

    def is_blocker(self) -> bool:
        return self.prompt and not self.guarding and not self.is_hero()

    def can_block(self, attacker: "Fighter") -> bool:
        airborne = self.skills & (bit(constants.FLYING) | bit(constants.REACH)) != 0
        return self.is_blocker() and (airborne or not has(attacker.skills, constants.FLYING))

    def worth(self) -> float:
        if self.is_hero() and self.left < self.card.health:
            return self.price.in_play - self.wounds_worth(self.card.health - self.left)
        return self.price.in_play

    def wounds_worth(self, damage: i64) -> float:
        """H9: only a hero keeps its damage."""
        if not self.is_hero():
            return 0.0
        return _WOUNDED * self.price.in_play * float(damage) / float(self.card.health)

    def loss_from(self, damage: i64, venom: bool) -> float:
        if damage >= self.left:
            return self.worth() - self.price.falling
        return self.wounds_worth(damage) + (POISONED * self.worth() if venom and damage > 0 else 0.0)


@final
@mypyc_attr(acyclic=True)
class Army:
    def __init__(self, seat: i64, life: i64, fighters: list[Fighter]) -> None:
        self.seat = seat
        self.life = life
        self.fighters = fighters
        """The soldiers, each at its place, and then the hero. The fallen stay, with no health left."""
        self.gains = 0.0
        """Since the sketch was made, life apart."""

    def clone(self) -> "Army":
        twin = Army(self.seat, self.life, [fighter.clone() for fighter in self.fighters])
        twin.gains = self.gains
        return twin

    def cost_of(self, damage: i64) -> float:
        return life_worth(self.life) - life_worth(self.life - damage)

    def guardian(self) -> Fighter | None:
        for fighter in self.fighters:
            if fighter.guarding:
                return fighter
        return None

    def hero(self) -> Fighter | None:
        for fighter in self.fighters:
            if fighter.is_hero() and fighter.left > 0:
                return fighter
        return None

    def wound(self, fighter: Fighter, damage: i64, venom: bool = False) -> None:
        if fighter.left > 0:
            self.gains -= fighter.loss_from(damage, venom)
            fighter.left -= damage
            if fighter.left <= 0:
                self.remove(fighter)
            elif venom and damage > 0:
                fighter.prompt = False

    def remove(self, fighter: Fighter) -> None:
        fighter.left, fighter.prompt, fighter.guarding = 0, False, False


@final
@mypyc_attr(acyclic=True)
class Board:
    def __init__(self, own: Army, enemy: Army) -> None:
        self.own = own
        self.enemy = enemy
        # How far the Combat loop has come.
        self.go: i64 = NONE  # The seat with the next go, while soldiers may still attack.
        self.passed = False
        self.first_hero: i64 = 0
        self.attacker: i64 = NONE  # The ids in an attack that is under way.
        self.defender: i64 = NONE

    def clone(self) -> "Board":
        twin = Board(self.own.clone(), self.enemy.clone())
        twin.go, twin.passed, twin.first_hero = self.go, self.passed, self.first_hero
        twin.attacker, twin.defender = self.attacker, self.defender
        return twin

    def army(self, seat: i64) -> Army:
        return self.own if seat == self.own.seat else self.enemy

    def fighter(self, id: i64) -> Fighter | None:
        """None once it has left play."""
        for seat in range(i64(2)):
            for fighter in self.army(seat).fighters:
                if fighter.id == id and fighter.left > 0:
                    return fighter
        return None

    def is_over(self) -> bool:
        return self.own.life <= 0 or self.enemy.life <= 0

    def lead(self) -> float:
        own, enemy = self.own, self.enemy
        if self.is_over():
            return 100.0 * float(i64(own.life > enemy.life) - i64(own.life < enemy.life))
        return own.gains + life_worth(own.life) - enemy.gains - life_worth(enemy.life)


def board_of(duel: Duel, seat: i64, prices: list[Price]) -> Board:
    board = Board(_army_of(duel, seat, prices), _army_of(duel, 1 - seat, prices))
    board.first_hero = duel.order
    if duel.loop != COMBAT:
        board.go = duel.order
        return board
    for step in duel.agenda:
        if isinstance(step, HeroGo):
            board.first_hero = step.seat
        elif isinstance(step, Go):
            board.go, board.passed = step.seat, step.subject != 0
        elif isinstance(step, Fight):
            board.attacker, board.defender = fighters_in(step.subject)
        elif isinstance(step, (Block, HeroStrikes)):
            board.attacker = step.subject
    return board


def _army_of(duel: Duel, seat: i64, prices: list[Price]) -> Army:
    side = duel.sides[seat]
    fighters = [fighter_of(duel, piece, prices) for piece in side.battlefield()]
    hero = side.hero()
    if hero is not None:
        fighters.append(fighter_of(duel, hero, prices))
    return Army(seat, side.life, fighters)


def fighter_of(duel: Duel, piece: Piece, prices: list[Price]) -> Fighter:
    fighter = Fighter(piece.id, piece.seat, duel.card_of(piece), prices[piece.card])
    fighter.power, fighter.left = power_of(duel, piece), health_left(duel, piece)
    fighter.skills = skills_of(duel, piece)
    fighter.prompt, fighter.just_called = not piece.depleted, piece.just_called
    fighter.guarding = duel.sides[piece.seat].guardian == piece.id
    return fighter
