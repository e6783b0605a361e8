"""Where the search plays its rounds, and pays for them from its budget."""

from collections.abc import Mapping, Sequence

from arcadegames.engine.bot import Strength
from arcadegames.engine.budget import Budget
from arcadegames.engine.inputs import Input
from arcadegames.engine.round import TICK, Event, Setup
from arcadegames.games.candy_rush.bots.bot import CandyBot
from arcadegames.games.candy_rush.bots.skills import SKILLS
from arcadegames.games.candy_rush.level import Mine
from arcadegames.games.candy_rush.rules import CandyRound
from arcadegames.games.candy_rush.world.traits import Source
from arcadegames.games.candy_rush.world.wall_tree import CELL, FEW_WALLS
from arcadegames.games.candy_rush.world.world import World
from arcadegames.levels.traits import Hurts, Trait

PROVER = SKILLS[Strength.HARD]._replace(look_every=5, choose_every=45, foresight=12, is_canny=False, spite=0)
"""A hard bot that thinks less often and leaves its rivals alone."""
USUAL_PERIOD = 30
"""The seconds in which something that does not repeat is taken to come and go."""
STEPS_A_ROOM = 30


class Table:
    def __init__(self, level: Mine, world: World, budget: Budget) -> None:
        self.level, self.world, self.budget = level, world, budget
        self._rules_cost, self._bot_cost = _rules_cost(level, world), _bot_cost(level, world)

    def part(self, steps: float) -> "Table":
        """A table for one stage of the search, so that it cannot starve the rest."""
        return Table(self.level, self.world, self.budget.part(steps))

    def start(self, deal: int, last_seat: int) -> CandyRound:
        """A round of the deal with this number, with as few seats as include this one."""
        self.budget.spend(10 * self.world.candy_count + len(self.world.walls))
        return CandyRound(
            self.level, Setup(self.level.seed_of_deal(deal), self.level.seats_for(last_seat + 1))
        )

    def can_play(self, round_: CandyRound) -> bool:
        return not round_.finished and not self.budget.is_spent

    def step(self, round_: CandyRound, bots: Sequence[CandyBot] = ()) -> list[Event]:
        """Plays a tick. The seats that no bot fills stand still."""
        self.budget.spend(self._bot_cost * len(bots))
        return self.press(round_, {bot.seat: bot.choose() for bot in bots})

    def press(self, round_: CandyRound, keys: Mapping[int, Input]) -> list[Event]:
        """Plays a tick with these keys, by seat."""
        self.budget.spend(self._rules_cost)
        return round_.step([keys.get(seat, Input.NONE) for seat in range(round_.seats)])


def prover(round_: CandyRound, seat: int) -> CandyBot:
    return CandyBot(round_, seat, Strength.HARD, PROVER)


def tick_cost(level: Mine) -> float:
    """One hard bot's share of a tick, in the steps of a budget.

    It thinks twice as often as the prover, and on a vast floor it makes many more long searches.
    """
    world = level.world()
    return 2 * _bot_cost(level, world) + len(world.walls) / 30 + _rules_cost(level, world) / 2


def _rules_cost(level: Mine, world: World) -> float:
    """Candy costs more when it is fast, since it is for ever leaving its room, and among crowded walls."""
    hazards = len(world.hazards) + len(level.timed_traits(Hurts))
    wiring = len(level.switches) + len(level.pickups)
    crowding = max((walls for walls, _ in world.candy_floor.tree.crowded_cells()), default=0) / FEW_WALLS
    candies = world.candy_count * (0.3 + level.candy_speed / 800) * (1 + crowding)
    return 20 + 4 * (hazards + wiring) + candies + _relearning_cost(level, world)


def _bot_cost(level: Mine, world: World) -> float:
    floor = min(len(world.walls) / 5, 80) + 2 * len(world.hero_floor.patches)
    timed_sources = sum(source.interval is not None for source in world.sources)
    return (
        15
        + floor
        + len(world.hazards)
        + world.candy_count / 12
        + timed_sources / 2
        + _relearning_cost(level, world)
    )


def _relearning_cost(level: Mine, world: World) -> float:
    """Whenever a part of the floor comes or goes, the rules cut it up anew, and each bot explores it."""
    schedules = {trait.schedule for trait in level.timed_traits(Trait) if not isinstance(trait, Source)}
    periods = [min(timing.repeat_every or USUAL_PERIOD for timing in schedule) for schedule in schedules]
    changes_a_tick = min(1, sum(2 * TICK / period for period in periods))
    rooms = level.width * level.height / CELL**2 + 2 * len(world.walls)
    return STEPS_A_ROOM * rooms * changes_a_tick
