"""A duel's options and results."""

from collections.abc import Sequence
from functools import partial

from arcadegames.app.dialogs.name import NameButton
from arcadegames.app.screen import Screen
from arcadegames.app.sittings.sitting import Announcement, Sitting
from arcadegames.engine.game import SKILLED, Strength
from arcadegames.engine.geometry import Box
from arcadegames.engine.level import Level
from arcadegames.engine.round import Round
from arcadegames.modes.duel import Duel
from arcadegames.ui import sounds
from arcadegames.ui.stage import Standings
from arcadegames.ui.widgets import Choice, Widget

PLAYERS = {1: "One, and a bot", 2: "Two", 0: "Watch two bots"}
STRENGTHS = {strength: strength.title() for strength in Strength}


class DuelSitting(Sitting[Duel]):
    @property
    def people(self) -> int:
        return super().people if self.session.duellists is None else self.session.duellists

    def options(self, screen: Screen, rows: Sequence[Box]) -> list[Widget]:
        session = self.session
        widgets: list[Widget] = [
            Choice(
                rows[0],
                "Players",
                PLAYERS | {self.people: PLAYERS.get(self.people, str(self.people))},
                lambda: self.people,
                partial(setattr, session, "duellists"),
            ),
            Choice(
                rows[1],
                "Bot",
                {each: STRENGTHS[each] for each in (*SKILLED, session.strength)},
                lambda: session.strength,
                partial(setattr, session, "strength"),
                is_relevant=lambda: self.people < self.mode.seats,
            ),
        ]
        if not self.view.cast(self.mode.level):
            for seat, box in enumerate(rows[2].columns(self.mode.seats, gap=8)):
                widgets.append(NameButton(box, screen, seat, is_relevant=partial(self._is_person, seat)))
        return widgets

    def standings(self) -> Standings:
        return Standings(
            self.view.cast(self.mode.level) or [self._name(seat) for seat in range(self.mode.seats)],
            self.mode.tally,
            self.bots,
        )

    def finish(self, round_: Round[Level], slowest: int) -> Announcement:
        names = self.standings().names
        portraits = [self.view.portrait(round_.level, seat, True) for seat in range(round_.seats)]
        self.mode.finish(round_)
        score = " to ".join(map(str, sorted(round_.scores, reverse=True)))
        tally = ",  ".join(f"{name} ({wins})" for name, wins in zip(names, self.mode.tally, strict=False))
        lines = [
            f"Time is up: {score}" if round_.timed_out else score,
            f"Rounds won:  {tally}",
        ]
        if round_.winner is None:
            return Announcement("Tie!", lines, sounds.TIE, portraits)
        seat = round_.winner - 1
        beaten_by_bot = self.people > 0 and not self._is_person(seat)
        return Announcement(
            f"{names[seat]} Wins!", lines, sounds.LOSE if beaten_by_bot else sounds.WIN, [portraits[seat]]
        )

    def _is_person(self, seat: int) -> bool:
        return seat < self.people

    def _name(self, seat: int) -> str:
        if self._is_person(seat):
            return self.window.saves.name(seat)
        bot = f"{STRENGTHS[self.session.strength]} bot"
        return bot if self.people else f"{bot} {seat + 1}"
