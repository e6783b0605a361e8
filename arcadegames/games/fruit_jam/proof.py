"""Shows that a beach can be won: each seat has a scoring aim, and one of them plays to the target."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from arcadegames.engine.checks import UNFAIR, UNWINNABLE
from arcadegames.engine.findings import Finding
from arcadegames.engine.inputs import Input
from arcadegames.engine.round import TICK, Setup, ticks
from arcadegames.engine.text import counted
from arcadegames.engine.verdict import Proof, Verdict
from arcadegames.games.fruit_jam.aim import STEEPEST, Aim, ticks_to_turn
from arcadegames.games.fruit_jam.arena import RIM_RADIUS, Kind, Throw
from arcadegames.games.fruit_jam.level import Basket, Beach
from arcadegames.games.fruit_jam.rules import FruitRound
from arcadegames.games.fruit_jam.shots import PLAIN_APPLE, Range
from arcadegames.games.fruit_jam.symmetry import is_mirrored

SEARCHES_IN_VAIN = 4
"""In a row, after which the play to the target gives up."""
FINE_ANGLES, FINE_FORCES = 61, 48
FEWEST_TO_COMPARE = 8
"""With fewer scoring aims on the grid than this, a difference between the seats is chance."""
TURNING_BOTTLE = Throw(Kind.BOTTLE, 3)
"""End first, it goes into a basket that is too narrow for fruit."""


def search(level: Beach) -> Verdict:
    best = max(kind.points for kind in Kind)
    if level.throw_cost >= best:
        message = f"a throw costs {level.throw_cost}, and the best catch scores only {best}"
        return Verdict(None, [level.finding(UNWINNABLE, message, "lower throw_cost", "throw_cost")])
    ranges = [Range(level, seat) for seat in range(level.seats)]
    mirrored = is_mirrored(level)  # Then what holds for one seat holds for the other.
    found = [_scoring_aim(ranges[0])]
    if not (mirrored and isinstance(found[0], Aim)):  # The second seat may be stopped by another object.
        found.append(_scoring_aim(ranges[1]))
    if failures := _merged([each for each in found if not isinstance(each, Aim)]):
        return Verdict(None, failures)
    findings = [] if mirrored else list(_unfair(ranges))
    round_ = _play_alone(level, [aim for aim in found[:1] if isinstance(aim, Aim)])
    catches = counted(len(round_.caught[1]), "catch", "catches")
    if round_.winner == 1:
        how = "leads when time is up" if round_.timed_out else f"reaches {level.target}"
        summary = f"both seats can score; player 1 {how} with {catches} in {round_.tick * TICK:.1f} s"
        return Verdict(Proof(summary, round_), findings)
    message = f"the search gave up: player 1 got to {round_.scores[0]} of {level.target}, with {catches}"
    x, y = level.in_tiled(*round_.baskets[1].mouth(round_.tick))
    stuck = (
        f"no aim was found for the basket at ({x:.0f}, {y:.0f}): widen it, clear the way, or lower its hop"
    )
    help_ = "raise time_limit, or lower throw_cost" if round_.finished else stuck
    return Verdict(None, [*findings, level.finding(UNWINNABLE, message, help_)])


def _scoring_aim(range_: Range) -> Aim | tuple[str, Finding]:
    """An aim, or else the cause of there being none and the finding that says so."""
    basket = range_.target.basket
    phases = [1 + ticks(basket.period * quarter / 4) for quarter in ((0, 1, 3) if basket.sway else (0,))]
    nearest, blockers = math.inf, Counter[str | None]()
    throw = PLAIN_APPLE if _fits(Kind.APPLE, basket) else TURNING_BOTTLE
    for tick in phases:
        direct = set(range_.direct_aims(tick))
        for shot in range_.search(throw, tick):
            if shot.scores:
                return shot.aim
            nearest = min(nearest, shot.miss)
            blockers.update([shot.first_touch] * (shot.aim in direct))
    cause, help_ = _cause(range_, blockers)
    message = (
        f"player {range_.seat + 1} cannot score in {basket.label}: {cause}; the search gave up after "
        f"{range_.tried:,} aims, the best {nearest:.0f} px from the middle of its mouth"
    )
    return cause, basket.finding(UNWINNABLE, message, help_)


def _fits(kind: Kind, basket: Basket) -> bool:
    return 2 * (kind.radius + RIM_RADIUS) <= basket.box.width


def _cause(range_: Range, blockers: Counter[str | None]) -> tuple[str, str]:
    level, basket = range_.level, range_.target.basket
    if not _fits(Kind.BOTTLE, basket):
        opening, bottle = max(basket.box.width - 2 * RIM_RADIUS, 0), 2 * Kind.BOTTLE.radius
        return f"its opening is {opening:g} px, and even a bottle is {bottle}", "make it wider"
    if not blockers:
        needs = [range_.sling.through(range_.target.home, n * TICK) for n in range(6, ticks(20), 3)]
        least = min((aim.force for aim in needs if 0 <= aim.angle <= STEEPEST), default=None)
        behind = (range_.target.home.x - range_.sling.at.x) * range_.sling.forward < 0
        if behind and level.wind * range_.sling.forward >= 0:
            return "it is behind the thrower", 'move it to the far side, or swap the baskets\' "player"'
        if least is None:
            return "the wind blows every throw past it", "lower the wind"
        if least > range_.sling.strongest:
            return f"max_force {level.max_force:g} is too weak to reach", "raise max_force, or lower gravity"
        return "no allowed force comes down on it", "widen the range from min_force to max_force"
    name = blockers.most_common(1)[0][0]
    if name in (basket.label, None):
        return "every direct throw hits its rim", "make it wider, or lower it"
    return f"{name} is in the way", "open a way in from above; `arcadegames preview` shows the arcs"


def _merged(failures: list[tuple[str, Finding]]) -> list[Finding]:
    """One cause that stops both seats is one finding."""
    if len(failures) == 2 and failures[0][0] == failures[1][0]:
        first = failures[0][1]
        return [replace(first, message=f"{first.message}; player 2 fares no better")]
    return [finding for _, finding in failures]


def _unfair(ranges: list[Range]) -> Iterator[Finding]:
    """The coarse grid holds too few scoring aims to accuse a level, but it can clear one."""
    for grid in (ranges[0].grid(), ranges[0].grid(FINE_ANGLES, FINE_FORCES)):
        counts = [sum(range_.shoot(aim).scores for aim in grid) for range_ in ranges]
        if min(counts) >= max(FEWEST_TO_COMPARE, 0.7 * max(counts)):
            return
    if max(counts) >= FEWEST_TO_COMPARE and 2 * min(counts) < max(counts):
        poor = counts.index(min(counts))
        message = (
            f"player {poor + 1} scores with {min(counts)} of {len(grid)} aims, and player {2 - poor} with "
            f"{max(counts)} (apples, on a grid of {FINE_ANGLES} angles by {len(grid) // FINE_ANGLES} forces)"
        )
        help_ = "even out the baskets' widths and heights, the obstacles or the wind"
        yield ranges[poor].target.basket.finding(UNFAIR, message, help_)


def _play_alone(level: Beach, good_aims: list[Aim]) -> FruitRound:
    """Player 1 rehearses each throw, makes it with the keys, and waits for it to land."""
    round_ = FruitRound(level, Setup(0, level.seats))
    player, range_ = round_.players[0], Range(level, 0, round_.baskets)
    slowest_turn = ticks_to_turn(Aim(0, 0), Aim(STEEPEST, player.sling.strongest)) + 2
    in_vain = 0
    while not round_.finished and in_vain < SEARCHES_IN_VAIN:
        # Only a swaying basket needs the throw made on a set tick.
        tick = max(round_.tick + (slowest_turn if range_.target.basket.sway else 2), player.ready_at)
        tick = max(tick, range_.target.settles_at + 1)
        fits = _fits(player.in_hand.kind, range_.target.basket)
        aim = _first_scoring(range_, player.in_hand, tick, good_aims) if fits else None
        in_vain = 0 if aim else in_vain + fits
        aim = aim or player.aim  # What will not go in is thrown away, to get at the next.
        good_aims = list(dict.fromkeys([aim, *good_aims]))[:4]
        while not round_.finished and (player.aim != aim or round_.tick + 1 < tick):
            round_.step([player.sling.keys_toward(player.aim, aim), Input.NONE])
        round_.step([Input.THROW, Input.NONE])
        while not round_.finished and round_.arena.things:
            round_.step([Input.NONE, Input.NONE])
    return round_


def _first_scoring(range_: Range, throw: Throw, tick: int, good_aims: list[Aim]) -> Aim | None:
    near = (
        range_.sling.within(Aim(angle, force + step)) for step in (0, 1, -1) for angle, force in good_aims
    )
    basket = range_.target.basket
    shots = range_.search(throw, tick, () if basket.hop or basket.sway else near)
    return next((shot.aim for shot in shots if shot.scores), None)
