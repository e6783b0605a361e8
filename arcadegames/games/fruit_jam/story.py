"""What a finished round of FruitJam has to tell."""

import itertools

from arcadegames.engine.story import Stat, Story
from arcadegames.games.fruit_jam.rules import Blocked, FruitRound, Threw
from arcadegames.games.fruit_jam.things import Caught


def story(round_: FruitRound) -> Story:
    seats, events = range(round_.seats), [event for _, event in round_.log]
    catches = [(tick, event) for tick, event in round_.log if isinstance(event, Caught)]
    scored = {event.thing for _, event in catches if event.basket != event.thing.seat}
    # A throw that is still in the air, or that was spent on a block, has neither scored nor missed.
    uncounted = {*round_.arena.things, *(event.thing for event in events if isinstance(event, Blocked))}
    landed = [e.thing for e in events if isinstance(e, Threw) and e.thing not in uncounted]
    outcomes = [[thing in scored for thing in landed if thing.seat == seat] for seat in seats]
    accuracy = [round(100 * sum(each) / len(each)) if each else 0 for each in outcomes]
    streaks = [max((sum(run) for _, run in itertools.groupby(each)), default=0) for each in outcomes]
    blockers = [event.seat for event in events if isinstance(event, Blocked)]
    stats = (
        Stat("Accuracy", accuracy, "%", award="Sharpshooter", award_from=60),
        Stat("Blocks", [blockers.count(seat) for seat in seats], award="Bottle stopper"),
        Stat("Best streak", streaks, award="Hot hand", award_from=4),
    )
    winning = [tick for tick, event in catches if 2 - event.basket == round_.winner]
    return Story(stats, winning[-1] if winning else None)
