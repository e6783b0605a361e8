"""Bots play a mine until one of them wins."""

import itertools
from collections.abc import Iterator, Sequence

from arcadegames.engine.round import ticks
from arcadegames.games.candy_rush.events import Ate
from arcadegames.games.candy_rush.level import Mine
from arcadegames.games.candy_rush.proof.reach import Seat
from arcadegames.games.candy_rush.proof.table import Table, prover
from arcadegames.games.candy_rush.rules import CandyRound

STEPS_TO_CLEAR = 1_500_000
STEPS_TO_LEAD = 700_000
PATIENCE = ticks(20)
"""Bots give a deal up once edible candy has been out for this long, and two long walks, with none eaten."""
CLOSE_SHAVE = 0.7
"""A round that takes more than this share of the time may not fit on another deal."""


class Trials:
    def __init__(self, table: Table, seats: Sequence[Seat], deals: Sequence[int]) -> None:
        self._table, self._deals = table, deals
        walks = [seat.ticks_to(stand) for seat in seats for stand in seat.stands.values()]
        self._patience = PATIENCE + 2 * max(walks, default=0) + _longest_timer(table.level)
        always = seats[: table.level.seats]
        self._players = [seat.number for seat in always if seat.stands]
        if not self._players:
            self._players = [seat.number for seat in seats if seat.stands] or [0]
        self._can_clear_alone = len(seats[self._players[0]].stands) == len(table.world.sources)
        self.played: list[CandyRound] = []
        """Every try for a win so far. One that got nowhere is left open."""
        self.cleared: list[bool] = []
        """Whether the mine was cleared, for each deal that all the bots had their full chance at."""

    def try_to_clear(self) -> None:
        """One deal that is cleared with time to spare will do. Else bots play many, to tell how often."""
        level, table = self._table.level, self._table.part(STEPS_TO_CLEAR)
        poison_may_bar_the_way = level.colors > 1 and not level.candy_speed
        if self._can_clear_alone and not poison_may_bar_the_way:
            # One bot costs half as much as two, and cannot tie.
            self.played.append(round_ := self._play(table, self._deals[0], self._players[:1]))
            if _is_easy_win(round_):
                return
        for deal in self._deals:
            self.played.append(round_ := self._play(table, deal, self._players))
            if table.budget.is_spent:
                return
            self.cleared.append(round_.is_cleared)
            if _is_easy_win(round_) and all(self.cleared) and not poison_may_bar_the_way:
                return

    def best_win(self) -> CandyRound | None:
        """A round that was cleared and won, or else one that is led when time is up."""
        if wins := [round_ for round_ in self.played if round_.winner]:
            return max(wins, key=lambda round_: round_.is_cleared)
        for round_ in itertools.chain(list(self.played), self._first_bites()):
            if round_.leader is not None:
                while self._table.can_play(round_):
                    self._table.step(round_)
                if round_.winner:
                    return round_
        return None

    def play_alone(self, deal: int, seat: int) -> CandyRound:
        """A round in which one bot has the mine to itself."""
        return self._play(self._table.part(STEPS_TO_LEAD / 4), deal, [seat])

    def _first_bites(self) -> Iterator[CandyRound]:
        """Rounds in which one bot plays alone until somebody leads."""
        table = self._table.part(STEPS_TO_LEAD)
        for deal, seat in itertools.product(self._deals, self._players):
            self.played.append(round_ := self._play(table, deal, [seat], until_a_lead=True))
            yield round_
            if table.budget.is_spent:
                return

    def _play(
        self, table: Table, deal: int, seats: Sequence[int], *, until_a_lead: bool = False
    ) -> CandyRound:
        round_ = table.start(deal, seats[-1])
        bots = [prover(round_, seat) for seat in seats]
        ticks_in_vain = 0
        while table.can_play(round_) and ticks_in_vain < self._patience:
            if any(isinstance(event, Ate) for event in table.step(round_, bots)):
                ticks_in_vain = 0
                if until_a_lead and round_.leader is not None:
                    break
            elif round_.edible_out:
                ticks_in_vain += 1
        return round_


def _longest_timer(level: Mine) -> int:
    """The most ticks for which a hero may have to wait until the clock opens a way."""
    timings = [timing for piece in level.pieces() for timing in piece.schedule]
    seconds = [each for timing in timings for each in (timing.enter_at, timing.leave_at, timing.repeat_every)]
    return ticks(max((each for each in seconds if each < level.time_limit), default=0))


def _is_easy_win(round_: CandyRound) -> bool:
    return round_.is_cleared and round_.winner is not None and round_.tick < CLOSE_SHAVE * round_.last_tick
