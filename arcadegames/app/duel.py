"""Two seats play one level again and again, with a tally of the rounds won."""

from collections.abc import Sequence
from functools import partial

from arcadegames.app.screen import Screen
from arcadegames.app.screens.name import NameButton
from arcadegames.app.series import Outcome, Series
from arcadegames.app.stage import Billing
from arcadegames.app.widgets import Choice, Widget
from arcadegames.engine.game import Strength
from arcadegames.engine.geometry import Box
from arcadegames.engine.level import Level
from arcadegames.engine.round import Round

PLAYERS = {1: "One, and a bot", 2: "Two", 0: "Watch two bots"}
STRENGTHS = {strength: strength.title() for strength in Strength}


class Duel(Series):
    tally: list[int]

    @property
    def people(self) -> int:
        return super().people if self.session.duellists is None else self.session.duellists

    def options(self, screen: Screen, rows: Sequence[Box]) -> list[Widget]:
        session = self.session
        widgets: list[Widget] = [
            Choice(rows[0], "Players", PLAYERS, lambda: self.people, partial(setattr, session, "duellists")),
            Choice(
                rows[1],
                "Bot",
                STRENGTHS,
                lambda: session.strength,
                partial(setattr, session, "strength"),
                matters=lambda: not self._is_person(1),
            ),
        ]
        if not self.look.cast:
            middle = rows[2].centre.x
            halves = rows[2]._replace(right=middle - 4), rows[2]._replace(left=middle + 4)
            for seat, half in enumerate(halves):
                widgets.append(NameButton(half, screen, seat, matters=partial(self._is_person, seat)))
        return widgets

    def begin(self) -> None:
        self.tally = [0, 0]

    def billing(self) -> Billing:
        return Billing(self.look.cast or [self._name(seat) for seat in (0, 1)], self.tally)

    def finish(self, round_: Round[Level], slowest: int) -> Outcome:
        names, portraits = self.billing().names, self.look.portraits.cells
        if round_.winner:
            self.tally[round_.winner - 1] += 1
        score = "{} to {}".format(*sorted(round_.scores, reverse=True))
        lines = [
            f"Time is up: {score}" if round_.timed_out else score,
            f"Rounds won:  {names[0]} ({self.tally[0]}),  {names[1]} ({self.tally[1]})",
        ]
        if round_.winner is None:
            return Outcome("Tie!", lines, "tie", portraits)
        seat = round_.winner - 1
        beaten_by_bot = self.people > 0 and not self._is_person(seat)
        return Outcome(f"{names[seat]} Wins!", lines, "lose" if beaten_by_bot else "win", [portraits[seat]])

    def _is_person(self, seat: int) -> bool:
        return seat < self.people

    def _name(self, seat: int) -> str:
        if self._is_person(seat):
            return self.window.saves.name(seat)
        bot = f"{STRENGTHS[self.session.strength]} bot"
        return bot if self.people else f"{bot} {seat + 1}"
