"""Two seats play one level again and again, with a tally of the rounds won."""

from collections.abc import Sequence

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


class Duel(Series):
    tally: list[int]

    def options(self, screen: Screen, rows: Sequence[Box]) -> list[Widget]:
        session, strengths = self.session, {strength: strength.title() for strength in Strength}
        widgets: list[Widget] = [
            Choice(
                rows[0], "Players", PLAYERS, lambda: session.people, lambda n: setattr(session, "people", n)
            ),
            Choice(
                rows[1], "Bot", strengths, lambda: session.strength, lambda s: setattr(session, "strength", s)
            ),
        ]
        if not self.look.cast:
            middle = rows[2].centre.x
            halves = rows[2]._replace(right=middle - 4), rows[2]._replace(left=middle + 4)
            widgets += (NameButton(half, screen, seat) for seat, half in enumerate(halves))
        return widgets

    def begin(self) -> None:
        self.tally = [0, 0]

    def billing(self) -> Billing:
        return Billing(self.look.cast or [self._name(seat) for seat in (0, 1)], self.tally)

    def finish(self, round_: Round[Level], slowest: int) -> Outcome:
        names, portraits = self.billing().names, self.look.portraits.cells
        if round_.winner:
            self.tally[round_.winner - 1] += 1
        lines = [
            "{}{} to {}".format("Time is up: " * round_.timed_out, *round_.scores),
            f"Rounds won:  {names[0]} {self.tally[0]},  {names[1]} {self.tally[1]}",
        ]
        if round_.winner is None:
            return Outcome("Tie!", lines, "tie", portraits)
        seat = round_.winner - 1
        beaten_by_bot = 0 < self.people <= seat
        return Outcome(f"{names[seat]} Wins!", lines, "lose" if beaten_by_bot else "win", [portraits[seat]])

    def _name(self, seat: int) -> str:
        if seat < self.people:
            return self.window.saves.name(seat)
        return f"{self.session.strength.title()} bot" + f" {seat + 1}" * (self.people == 0)
