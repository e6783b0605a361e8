"""Why a seat did not win its round alone, and what a designer can do about it."""

from collections import Counter

from arcadegames.engine.budget import Budget
from arcadegames.engine.round import TICK, ticks
from arcadegames.engine.verdict import Doubt
from arcadegames.games.fruit_jam.bots.errands import shots_at
from arcadegames.games.fruit_jam.bots.outlook import Outlook
from arcadegames.games.fruit_jam.bots.practice import QUICKEST_FLIGHT, Practice
from arcadegames.games.fruit_jam.bots.rehearsal import Shot, Situation
from arcadegames.games.fruit_jam.proof.solo import Solo
from arcadegames.games.fruit_jam.rules import FruitRound
from arcadegames.games.fruit_jam.world.aim import STEEPEST
from arcadegames.games.fruit_jam.world.bodies import RIM_RADIUS
from arcadegames.games.fruit_jam.world.catcher import Catcher
from arcadegames.games.fruit_jam.world.projectiles import Kind
from arcadegames.games.fruit_jam.world.traits import label_of
from arcadegames.games.fruit_jam.world.weather import gusts
from arcadegames.levels.timing import switches_of
from arcadegames.levels.traits import Trait
from arcadegames.text import counted
from arcadegames.wiring.switch import SwitchInPlay

STEPS_TO_EXPLAIN = 100_000
"""An explanation has a budget of its own, since the search may have spent all of its."""


def why_no_win(solo: Solo) -> Doubt:
    level = solo.round.level
    if catches := solo.round.catches(solo.seat):
        cause = f"{counted(catches, 'catch', 'catches')} left a score of {solo.score}"
        return Doubt(cause, "lower throw_cost, or widen the basket so that every item goes in")
    if solo.was_too_late:
        return Doubt(f"no throw lands in it within the {level.time_limit:g} s allowed", "raise time_limit")
    return why_no_way(solo)


def why_no_way(solo: Solo) -> Doubt:
    """The likeliest reason why no throw scores in the basket, as things stand in the round."""
    round_, level = solo.round, solo.round.level
    practice = Practice(solo.practice.rehearsal, solo.practice.spot, Budget(STEPS_TO_EXPLAIN))
    target = round_.baskets[practice.basket_index]
    if not practice.fits(Kind.BOTTLE):
        opening, bottle = max(practice.basket.box.width - 2 * RIM_RADIUS, 0), 2 * Kind.BOTTLE.radius
        return Doubt(f"its opening is {opening:g} px, and even a bottle is {bottle}", "make it wider")
    baskets = practice.baskets_with(Catcher(target.trait, hopped_to=target.place))
    now = Situation(round_.tick, 0, baskets, practice.test_item, outlook=Outlook.of(round_))
    if not now.outlook.is_there(practice.basket.schedule, now.tick):
        return _held_up(practice.basket, "it is not there", round_, practice, now)
    situations = (now._replace(gust=gust) for gust in gusts(level))
    situation = next((each for each in situations if any(practice.direct_aims(each))), None)
    if situation is None:
        return _why_out_of_reach(practice, target)
    shots = list(practice.shots(practice.direct_aims(situation, samples=40), situation))
    if situation.gust and any(shot.scores for shot in shots):
        return Doubt(
            "it is in reach only in a gust that comes too late", "lower gust_every, or raise max_force"
        )
    blocker = _most_touched(practice, shots)
    if blocker is None and practice.budget.is_spent:
        return Doubt(
            "too many shapes lie on the way to follow a throw", "use fewer obstacles, or smaller ones"
        )
    if blocker is None or blocker is practice.basket:
        return Doubt("every direct throw hits its rim", "make it wider, or lower it")
    problem = f"{label_of(blocker)} is in the way"
    if blocker.schedule:
        return _held_up(blocker, problem, round_, practice, now)
    return Doubt(problem, "open a way in from above; `arcadegames preview` shows the arcs")


def _held_up(trait: Trait, problem: str, round_: FruitRound, practice: Practice, now: Situation) -> Doubt:
    """The cause of a problem with something that comes and goes."""
    linked = [each for number, each in round_.switches.items() if number in switches_of(trait.schedule)]
    if off := [each for each in linked if not each.is_on]:
        reason, help_ = _why_off(off[0], practice, now)
        return Doubt(f"{problem} until {off[0].piece.label} is on, {reason}", help_)
    for switch in linked:
        outlook = now.outlook.after_pressing(switch.piece)
        if outlook.has(trait, now.tick) != now.outlook.has(trait, now.tick):
            help_ = (
                'give the switch a "lasts", make it a "toggle" that stays in reach, or leave another way in'
            )
            return Doubt(f"{problem} since {switch.piece.label} came on", help_)
    return Doubt(problem, f"change the enter_at or leave_at of {label_of(trait)}")


def _why_off(in_play: SwitchInPlay, practice: Practice, now: Situation) -> tuple[str, str]:
    """The reason why a switch is still off, and the help for it."""
    switch = in_play.piece
    if in_play.is_used_up:
        return f"which it is only once, for {switch.lasts:g} s", 'make its kind "hold", or raise its "lasts"'
    if not switch.presses:
        return f"which takes a score of {switch.at_score}", "give players a way to score before that"
    if not now.outlook.is_there(switch.schedule, now.tick):
        return "and that is not there to be hit", "check what the switch appears with, and when"
    shots = list(shots_at(practice, switch, [now]))
    if any(shot.scores for shot in shots):
        return "and that did not stay on for long enough", 'raise its "lasts", or lower its "presses"'
    door = _most_touched(practice, shots)
    if door and any(timing.vanishes_with == switch.id for timing in door.schedule):
        return f"and that lies behind {label_of(door)}, its own door", "move the switch out"
    return "and no throw was found that hits that", "move the switch within reach"


def _most_touched(practice: Practice, shots: list[Shot]) -> Trait | None:
    touched = Counter(filter(None, map(practice.rehearsal.first_touched, shots)))
    return max(touched, key=touched.__getitem__, default=None)


def _why_out_of_reach(practice: Practice, target: Catcher) -> Doubt:
    level, sling = practice.level, practice.sling
    is_behind = (target.place.x - sling.at.x) * sling.forward < 0
    if is_behind and level.wind * sling.forward >= 0:
        return Doubt("it is behind the thrower", 'move it to the far side, or swap the baskets\' "player"')
    aims = (sling.through(target.place, flight * TICK) for flight in range(QUICKEST_FLIGHT, ticks(20), 3))
    least_power = min((aim.power for aim in aims if 0 <= aim.angle <= STEEPEST), default=None)
    if least_power is None:
        return Doubt("the wind blows every throw past it", "lower the wind")
    if least_power > sling.full_power:
        cause = (
            f"it takes power {least_power}, and max_force {level.max_force:g} allows only {sling.full_power}"
        )
        return Doubt(cause, "raise max_force, or lower gravity")
    return Doubt("no allowed power comes down on it", "widen the range from min_force to max_force")
