"""Shows by reach that a mine can be won on any deal, and has a bot win one round of it."""

import itertools
import math
from collections.abc import Iterator

from arcadegames.engine.findings import Finding
from arcadegames.engine.geometry import Box
from arcadegames.engine.round import TICK
from arcadegames.engine.verdict import Proof, Verdict
from arcadegames.games.candy_rush.level import Mine
from arcadegames.games.candy_rush.pieces import HERO_SIZE, Hero
from arcadegames.games.candy_rush.proving.fairness import unfair
from arcadegames.games.candy_rush.proving.odds import Odds, last_out, odds_of
from arcadegames.games.candy_rush.proving.reach import Reach, cut_off, dead_ends
from arcadegames.games.candy_rush.proving.trials import Trials
from arcadegames.games.candy_rush.rules import CandyRound
from arcadegames.levels.checks import CANNOT_FINISH, DEPENDS_ON_DEAL, TOO_LARGE, UNWINNABLE
from arcadegames.text import counted

MOST_BLOCKS = 20_000
"""Walls, with solid cells joined into boxes."""
MOST_CROWDING = 25_000_000
"""Walls that show in one block, squared, over all crowded blocks. Cutting a block into rooms costs that."""
DEALS_PLAYED = 20
NOTABLE_SHARE = 0.05
HURRY = "raise time_limit or the heroes' speed, or widen passages that poison or a cart can block"


def search(level: Mine) -> Verdict:
    if findings := list(too_large(level)):
        return Verdict(None, findings)
    reach = Reach(level)
    if findings := list(cut_off(reach)):
        # A dash or a shove may beat a conveyor that a walk cannot.
        return Verdict(None, findings, gave_up=level.dash and any(_outruns(level, h) for h in level.heroes))
    findings = [*unfair(reach), *dead_ends(reach)]
    odds = odds_of(reach)
    trials = Trials(level, (odds.good_seeds if odds.deals else range(DEALS_PLAYED))[:DEALS_PLAYED])
    for seat, hero in enumerate(level.heroes):
        if _is_in_doubt(reach, hero) and not trials.lead([seat]):
            message = f"the search gave up: a bot as {hero.seat_label} got to no candy in the time"
            return Verdict(None, [*findings, hero.finding(UNWINNABLE, message, HURRY)], gave_up=True)
    if not odds.is_hopeless:
        trials.try_to_clear(alone=_reaches_all(reach, level.heroes[0]))
    won = trials.best_win()
    if won is None:
        message = "the search gave up: every candy can be reached, but no bot won a round"
        return Verdict(None, [*findings, level.finding(UNWINNABLE, message, HURRY)], gave_up=True)
    findings += itertools.islice(_depends_on_deal(level, odds, trials.cleared), 1)
    if not won.is_cleared:
        findings.append(_never_empties(level) if odds.is_hopeless else _not_cleared(level, trials.played))
    return Verdict(Proof(_summary(reach, won), won), findings)


def too_large(level: Mine) -> Iterator[Finding]:
    help_ = "use fewer and larger walls"
    if len(level.blocks) > MOST_BLOCKS:
        message = f"the walls make {len(level.blocks):,} boxes, past the limit of {MOST_BLOCKS:,} for a proof"
        yield level.finding(TOO_LARGE, message, help_)
        return
    crowding, worst = 0, (0, level.box.centre)
    for count, block in level.hero_floor.tree.crowds():
        crowding, worst = crowding + count**2, max(worst, (count, Box(*block.edges).centre))
        if crowding > MOST_CROWDING:
            x, y = level.in_tiled(*worst[1])
            message = (
                f"the walls overlap too intricately for a proof: {worst[0]:,} meet near ({x:.0f}, {y:.0f})"
            )
            yield level.finding(TOO_LARGE, message, help_)
            return


def _outruns(level: Mine, hero: Hero) -> bool:
    return any(belt.speed >= hero.speed for belt in level.conveyors)


def _is_in_doubt(reach: Reach, hero: Hero) -> bool:
    """Reach takes no account of carts, of being swept along, or of the clock."""
    level = reach.level
    if level.carts or _outruns(level, hero):
        return True
    late = [
        cave for cave in level.caves if cave.enter_at + cave.interval / len(level.caves) >= level.time_limit
    ]
    stands = [stand for source in set(level.sources).difference(late) for stand in reach.stands(hero, source)]
    if not stands:
        return True
    if level.candy_speed:  # The candy may come to the field's edge to meet it.
        shortest = math.dist(hero.at, level.field.grown(HERO_SIZE / 2).nearest(*hero.at))
    else:
        shortest = min(level.ways(hero)[room].distance_to(at, hero.speed * TICK) for room, at in stands) / 1.2
    return shortest > hero.speed * level.time_limit


def _reaches_all(reach: Reach, hero: Hero) -> bool:
    return all(reach.stands(hero, source) for source in reach.level.sources)


def _summary(reach: Reach, won: CandyRound) -> str:
    heroes = reach.level.heroes
    who = "both heroes reach" if len(heroes) == 2 else f"all {len(heroes)} heroes reach"
    if not all(_reaches_all(reach, hero) for hero in heroes):
        who = "each hero reaches some candy, and together they reach"
    how = f"clears the mine in {won.tick * TICK:.1f} s" if won.is_cleared else "leads when time is up"
    return f"{who} every candy; a bot {how}"


def _depends_on_deal(level: Mine, odds: Odds, cleared: list[bool]) -> Iterator[Finding]:
    """The gravest first."""
    earlier = "let the candy out sooner and within reach, or raise time_limit"
    causes = [
        (odds.barren, "no edible candy comes within reach in the time", earlier),
        (
            0 if odds.is_hopeless else odds.unfinished,
            "an edible candy does not come within reach in the time",
            earlier,
        ),
        *(
            (count, f"{hero.seat_label} can reach no edible candy", "give it more candy, or lower colors")
            for hero, count in odds.starved.items()
        ),
    ]
    for count, what, help_ in causes:
        if count and count >= NOTABLE_SHARE * odds.deals:
            message = f"in {count / odds.deals:.0%} of {odds.deals:,} deals, {what}"
            yield level.finding(DEPENDS_ON_DEAL, message, help_)
    if 1 < (failed := cleared.count(False)) < len(cleared):
        message = (
            f"in {failed / len(cleared):.0%} of {len(cleared)} deals, two hard bots did not clear the mine"
        )
        yield level.finding(DEPENDS_ON_DEAL, message, HURRY)


def _never_empties(level: Mine) -> Finding:
    cave = max(level.caves, key=last_out, default=None)
    if cave and last_out(cave) * TICK >= level.time_limit:
        times = f"takes {last_out(cave) * TICK:g} s to empty, and time is up at {level.time_limit:g} s"
        help_ = "raise time_limit, or lower its count or interval"
        return cave.finding(CANNOT_FINISH, f"the mine cannot be cleared: {cave.label} {times}", help_)
    message = "the mine cannot be cleared: edible candy stays out of reach until time is up"
    return level.finding(CANNOT_FINISH, message, "raise time_limit or candy_speed")


def _not_cleared(level: Mine, played: list[CandyRound]) -> Finding:
    if any(each.is_cleared for each in played):
        return level.finding(
            CANNOT_FINISH, "bots cleared the mine only to tie", "add candy, or set tie_break"
        )
    best = min(played, key=lambda each: each.edible_left)
    left = counted(best.edible_left, "edible candy", "edible candies")
    when = (
        "when time was up" if best.finished else f"after {best.tick * TICK:.0f} s, where the search stopped"
    )
    return level.finding(CANNOT_FINISH, f"no bot cleared the mine: the best had {left} left {when}", HURRY)
