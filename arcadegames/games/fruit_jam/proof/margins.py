"""How much room for error a seat's scoring throws leave, in time and in aim."""

import itertools
from collections.abc import Iterator

from arcadegames.engine.checks import BEYOND_REACTION
from arcadegames.engine.findings import Finding
from arcadegames.engine.inputs import Input
from arcadegames.engine.round import TICK, ticks
from arcadegames.games.fruit_jam.bots.one_aim import Drill
from arcadegames.games.fruit_jam.bots.practice import Practice
from arcadegames.games.fruit_jam.bots.rehearsal import Shot, Situation
from arcadegames.games.fruit_jam.checks import ONE_AIM_WINS, TIGHT_AIM
from arcadegames.games.fruit_jam.proof.chances import all_shots, chances
from arcadegames.games.fruit_jam.proof.solo import Solo
from arcadegames.games.fruit_jam.rules import FruitRound
from arcadegames.games.fruit_jam.world.aim import Aim
from arcadegames.games.fruit_jam.world.traits import label_of

FINEST_TIMING = ticks(0.05)
"""A person cannot hit a window of fewer ticks than this."""
DRILL_THROWS, DRILL_MISSES = 20, 2


def beyond_reaction(won: Solo, practice: Practice, who: str) -> Finding | None:
    """An error if every scoring throw found has too short a window, and the win fails if played late."""
    if not practice.layout.needs_timing:
        return None
    windows: dict[Aim, int] = {}
    for shot in _scoring_shots(won, practice):
        window = _window(practice, shot)
        if window >= FINEST_TIMING:
            return None
        if practice.budget.is_spent:
            break
        windows[shot.aim] = max(window, windows.get(shot.aim, 0))
    if not windows:
        return None
    late = _played_late(won)
    catches, late_catches = won.round.catches(won.seat), late.catches(won.seat)
    if 2 * late_catches >= catches:
        return None
    aim = max(windows, key=windows.__getitem__)
    message = (
        f"{who} must let go within {windows[aim] * TICK * 1000:.0f} ms to score, even with the best aim "
        f"found, {aim}; thrown 50 ms late, {late_catches} of a winning round's {catches} catches went in"
    )
    help_ = f"slow down what moves near {label_of(practice.basket)}, or widen the gap"
    finding = (practice.basket.piece or practice.level).finding(BEYOND_REACTION, message, help_)
    return finding.shown_in(late, tick=won.hits[0].situation.tick + FINEST_TIMING)


def forgiving_aim(won: Solo, practice: Practice) -> Aim | None:
    """An aim that still scores one key step each way. The search spreads through the aims that score."""
    seen: set[tuple[Aim, int]] = set()
    for shot in _scoring_shots(won, practice):
        waiting, situation = [shot.aim], shot.situation
        while waiting and not practice.budget.is_spent:
            aim = waiting.pop()
            if (aim, situation.tick) not in seen:
                seen.add((aim, situation.tick))
                around = practice.neighbours(aim)
                scoring = [each.aim for each in practice.shots(around, situation) if each.scores]
                if scoring == around:
                    return aim
                waiting += scoring
    return None


def tight_aim(practice: Practice, aim: Aim, who: str) -> Finding:
    message = f"{who} can score, as with {aim}, but no aim was found that survives one key step either way"
    help_ = f"widen {label_of(practice.basket)}, or the way to it"
    return (practice.basket.piece or practice.level).finding(TIGHT_AIM, message, help_)


def one_aim_wins(practice: Practice, likely: Aim, who: str) -> Finding | None:
    drill = Drill(practice, must_be_prompt=practice.layout.needs_timing)
    for aim in (likely, *drill.central_aims(14)):
        if (hits := drill.hits(aim, DRILL_THROWS, DRILL_MISSES)) >= DRILL_THROWS - DRILL_MISSES:
            message = f"{who} scores {hits} times in {DRILL_THROWS} with one aim: {aim}"
            help_ = "add a gust, let the baskets hop or sway further, or put a moving Obstacle in the way"
            return practice.level.finding(ONE_AIM_WINS, message, help_)
    return None


def _scoring_shots(won: Solo, practice: Practice) -> Iterator[Shot]:
    """Shots at the basket where it starts: the first of the won round, and then all that a search finds."""
    first = won.hits[0]
    yield first._replace(situation=first.situation._replace(baskets=()))
    start = Situation(first.situation.tick, item=practice.test_item, outlook=first.situation.outlook)
    shots = all_shots(practice, chances(practice, won.round.weather, start), [first])
    yield from (shot for shot in shots if shot.scores)


def _window(practice: Practice, shot: Shot) -> int:
    """On how many ticks in a row a scoring shot can be made, counted only as far as it matters."""

    def scores(ticks_late: int) -> bool:
        return practice.shoot(shot.aim, shot.situation._replace(tick=shot.situation.tick + ticks_late)).scores

    later = list(itertools.takewhile(scores, range(1, FINEST_TIMING)))
    earlier = list(itertools.takewhile(scores, range(-1, -FINEST_TIMING, -1)))
    return len(earlier) + 1 + len(later)


def _played_late(won: Solo) -> FruitRound:
    """The won round with every key pressed 50 ms later."""
    round_ = FruitRound(won.round.level, won.round.setup)
    nothing = (Input.NONE,) * round_.seats
    for inputs in [*[nothing] * FINEST_TIMING, *won.round.history]:
        round_.step(inputs)
    while round_.arena.projectiles and not round_.finished:
        round_.step(nothing)
    return round_
