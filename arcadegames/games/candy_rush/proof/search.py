"""A mine's verdict: bots win a round of it, and what the floor shows explains where they fail."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import replace

from arcadegames import limits
from arcadegames.engine.budget import Budget
from arcadegames.engine.checks import CANNOT_FINISH, DEPENDS_ON_DEAL, TOO_LARGE, UNWINNABLE
from arcadegames.engine.findings import Check, Finding
from arcadegames.engine.geometry import Box
from arcadegames.engine.round import TICK
from arcadegames.engine.verdict import Doubt, Proof, Verdict
from arcadegames.games.candy_rush.checks import CUT_OFF
from arcadegames.games.candy_rush.level import Mine
from arcadegames.games.candy_rush.proof.barriers import Barriers
from arcadegames.games.candy_rush.proof.dead_ends import dead_ends
from arcadegames.games.candy_rush.proof.fairness import doubt_about, mean_walks, unfair
from arcadegames.games.candy_rush.proof.hopes import Hopes, rooms_within_walls
from arcadegames.games.candy_rush.proof.odds import count_deals
from arcadegames.games.candy_rush.proof.reach import Reach, Seat, seats_of
from arcadegames.games.candy_rush.proof.table import Table
from arcadegames.games.candy_rush.proof.timing import beyond_reaction
from arcadegames.games.candy_rush.proof.trials import Trials
from arcadegames.games.candy_rush.world.world import World
from arcadegames.text import counted

STEPS = 4_500_000
STEPS_A_ROOM = 10
STEPS_TO_COUNT_DEALS = 250_000
STEPS_TO_EXPLAIN = 500_000
STEPS_FOR_DEAD_ENDS = 500_000
STEPS_FOR_TIMING = 1_200_000
DEALS_PLAYED = 20
POCKETS_REPORTED = 20
NOTABLE_SHARE = 0.05
HURRY = "raise time_limit or the heroes' speed, or widen the ways that poison or a cart can block"


def search(level: Mine) -> Verdict:
    if finding := too_large(level, level.world()):
        return Verdict(None, [finding])
    return Search(level).verdict()


def too_large(level: Mine, world: World) -> Finding | None:
    help_ = "use fewer and larger walls"
    if len(world.walls) > limits.MINE_WALLS:
        limit = f"past the limit of {limits.MINE_WALLS:,} for a proof"
        return level.finding(TOO_LARGE, f"the walls make {len(world.walls):,} boxes, {limit}", help_)
    crowding, worst = 0, (0, level.box.centre)
    for count, cell in world.hero_floor.tree.crowded_cells():
        crowding, worst = crowding + count**2, max(worst, (count, Box(*cell.edges).centre))
        if crowding > limits.MINE_WALL_CROWDING:
            x, y = level.in_tiled(*worst[1])
            where = f"{worst[0]:,} meet near ({x:.0f}, {y:.0f})"
            return level.finding(TOO_LARGE, f"the walls overlap too intricately for a proof: {where}", help_)
    return None


class Search:
    def __init__(self, level: Mine) -> None:
        hopes = Hopes(level)
        self.level = level
        self.world = world = hopes.world
        budget = Budget(STEPS)
        self.table = Table(level, world, budget)
        self.seats = seats_of(level, world)
        rooms = sum(len(seat.ways) for seat in self.seats)
        budget.spend(min(STEPS_A_ROOM * rooms, STEPS / 2))
        self.odds = count_deals(level, world, self.seats, budget.part(STEPS_TO_COUNT_DEALS))
        self.barriers = Barriers(hopes, budget.part(STEPS_TO_EXPLAIN))
        deals = [*self.odds.whole, *self.odds.partial] or self.odds.barren[:1] or range(DEALS_PLAYED)
        self.trials = Trials(self.table, self.seats, deals[:DEALS_PLAYED])

    def verdict(self) -> Verdict:
        walks = mean_walks(self.world, self.seats)
        doubts = {seat.number: doubt for seat in self.seats if (doubt := self._doubt(seat, walks))}
        findings = [
            *unfair(self.level, self.seats, walks),
            *dead_ends(self.table.part(STEPS_FOR_DEAD_ENDS), self.seats),
            *beyond_reaction(self.table.part(STEPS_FOR_TIMING), self.seats),
        ]
        can_be_cleared = bool(self.odds.whole) or not self.odds.deals
        if can_be_cleared:
            self.trials.try_to_clear()
        won = self.trials.best_win()
        if won is None:
            reach = Reach(self.world, rooms_within_walls(self.level, self.world))
            is_certain = not reach.stands(self.level.candy_speed)
            causes = [each.shown_in(self.trials.played[0]) for each in self._no_win(is_certain=is_certain)]
            return Verdict(None, [*findings, *causes], gave_up=not is_certain, doubts=doubts)
        if cut_off := self._cut_off(CUT_OFF):
            findings += (each.shown_in(won) for each in cut_off)
        else:
            findings += itertools.islice(self._depends_on_deal(), 1)
            if not won.is_cleared:
                findings.append(self._not_cleared() if can_be_cleared else self._never_empties())
        how = f"clears the mine in {won.tick * TICK:.1f} s" if won.is_cleared else "leads when time is up"
        return Verdict(Proof(f"a bot {how}", won), findings, doubts=doubts)

    def _doubt(self, seat: Seat, walks: Sequence[float]) -> Doubt | None:
        """For a seat that has nothing to eat in most deals, it comes with a round of such a deal."""
        doubt = doubt_about(seat, self.seats, walks, self.odds, self.barriers)
        starving = self.odds.starving[seat.number]
        if doubt and self.odds.share(starving) > 0.5:
            round_ = self.trials.play_alone(starving[0], seat.number)
            if round_.scores[seat.number] == 0:
                return replace(doubt, empty_round=round_)
        return doubt

    def _cut_off(self, check: Check) -> list[Finding]:
        """Findings for the candy that those who always play cannot touch, and that no round saw eaten."""
        always = self.seats[: self.level.seats]
        sources = [each for each in self.world.sources if not any(each in seat.stands for seat in always)]
        eaten = {candy.source.at for round_ in self.trials.played for candy in round_.eaten}
        sources = [source for source in sources if source.at not in eaten]
        return list(itertools.islice(self.barriers.cut_off(check, always, sources), POCKETS_REPORTED))

    def _no_win(self, *, is_certain: bool) -> list[Finding]:
        if not any(seat.stands for seat in self.seats):
            causes = self._cut_off(UNWINNABLE)
        elif self.table.budget.is_spent:
            message = "the rounds are too long or too full to play to their end"
            causes = [self.level.finding(UNWINNABLE, message, "lower time_limit, or use less candy")]
        elif self.odds.deals and self.odds.share(self.odds.barren) == 1:
            message = (
                f"{self.odds.in_words(self.odds.barren)}, no edible candy comes within reach in the time"
            )
            causes = [
                self.level.finding(UNWINNABLE, message, "let the candy out sooner, or raise time_limit")
            ]
        else:
            message = f"bots won nothing in {counted(len(self.trials.played), 'round')}"
            causes = [self.level.finding(UNWINNABLE, message, HURRY)]
        if is_certain:
            return causes
        return [replace(each, message=f"the search gave up: {each.message}") for each in causes]

    def _depends_on_deal(self) -> Iterator[Finding]:
        """The ways in which a deal can spoil a round, the gravest first."""
        odds, cleared = self.odds, self.trials.cleared
        earlier = "let the candy out sooner and within reach, or raise time_limit"
        causes = [(odds.barren, "no edible candy comes within reach in the time", earlier)]
        if odds.whole:
            unfinished = [*odds.barren, *odds.partial]
            causes.append((unfinished, "an edible candy does not come within reach in the time", earlier))
        for seat in self.seats:
            if seat.stands:
                what = f"{seat.label} can reach no edible candy"
                causes.append((odds.starving[seat.number], what, "give it more candy, or lower colors"))
        for deals, what, help_ in causes:
            if odds.share(deals) >= NOTABLE_SHARE:
                yield self.level.finding(DEPENDS_ON_DEAL, f"{odds.in_words(deals)}, {what}", help_)
        if 1 < (failed := cleared.count(False)) < len(cleared):
            message = (
                f"in {failed / len(cleared):.0%} of {len(cleared)} deals, hard bots did not clear the mine"
            )
            yield self.level.finding(DEPENDS_ON_DEAL, message, HURRY)

    def _never_empties(self) -> Finding:
        last, limit = max(self.world.sources, key=lambda source: source.empty_at), self.level.time_limit
        times = f"takes {last.empty_at:g} s to empty, and time is up at {limit:g} s"
        help_ = "raise time_limit, or lower its count or interval"
        return last.piece.finding(
            CANNOT_FINISH, f"the mine cannot be cleared: {last.piece.label} {times}", help_
        )

    def _not_cleared(self) -> Finding:
        if any(round_.is_cleared for round_ in self.trials.played):
            message = "bots cleared the mine only to tie"
            return self.level.finding(CANNOT_FINISH, message, "add candy, or set tie_break")
        best = min(self.trials.played, key=lambda round_: round_.edible_left)
        left = counted(best.edible_left, "edible candy", "edible candies")
        when = "when time was up" if best.finished else f"after {best.tick * TICK:.0f} s, where it stopped"
        message = f"no bot cleared the mine: the best had {left} left {when}"
        return self.level.finding(CANNOT_FINISH, message, HURRY).shown_in(best)
