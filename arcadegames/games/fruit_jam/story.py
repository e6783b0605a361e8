"""What a finished round of FruitJam has to tell."""

import itertools

from arcadegames.engine.story import Stat, Story
from arcadegames.games.fruit_jam.events import Blocked, Caught, Threw
from arcadegames.games.fruit_jam.rules import FruitRound


def story(round_: FruitRound) -> Story:
    seats = range(round_.seats)
    outcomes = [_outcomes(round_, seat) for seat in seats]
    accuracy = [round(100 * sum(each) / len(each)) if each else 0 for each in outcomes]
    streaks = [max((sum(run) for _, run in itertools.groupby(each)), default=0) for each in outcomes]
    blockers = [event.seat for _, event in round_.log if isinstance(event, Blocked)]
    stats = (
        Stat("Accuracy", accuracy, "%", award="Sharpshooter", award_from=60),
        Stat("Blocks", [blockers.count(seat) for seat in seats], award="Bottle stopper"),
        Stat("Best streak", streaks, award="Hot hand", award_from=4),
    )
    catches = [(tick, event) for tick, event in round_.log if isinstance(event, Caught)]
    winning = [tick for tick, catch in catches if round_.scorer(catch) + 1 == round_.winner]
    return Story(stats, winning[-1] if winning else None)


def _outcomes(round_: FruitRound, seat: int) -> list[bool]:
    """Whether each of a seat's throws scored. One that is still in the air, or that blocked, is left out."""
    events = [event for _, event in round_.log]
    thrown = [each.projectile for each in events if isinstance(each, Threw) and each.projectile.seat == seat]
    scored = {each.projectile for each in events if isinstance(each, Caught) and round_.scorer(each) == seat}
    left_out = {*round_.arena.projectiles, *(each.projectile for each in events if isinstance(each, Blocked))}
    return [projectile in scored for projectile in thrown if projectile not in left_out]
