"""A cup, as the screens show it."""

from functools import partial

from arcadegames.app.screens.looks import roomiest
from arcadegames.app.screens.presenters.presenter import Announcement, Entrant, Onward, Presenter
from arcadegames.engine.geometry import Box
from arcadegames.engine.round import Round
from arcadegames.levels.level import Level
from arcadegames.modes.cup import LENGTHS, Cup
from arcadegames.modes.mode import RoundPlan
from arcadegames.text import counted
from arcadegames.ui.widgets import Choice, Widget


class CupPresenter(Presenter[Cup]):
    title = "Cup"
    noun = "cup"
    unit = "point"
    has_board = True

    @property
    def levels(self) -> list[Level]:
        collection = self.mode.collection
        return [level for game in collection.games for level in collection.levels(game)]

    def lobby_option(self, row: Box) -> Widget:
        cup, lengths = self.mode, {legs: counted(legs, "level") for legs in LENGTHS}
        return Choice(row, "Length", lengths, lambda: cup.length, partial(setattr, cup, "length"))

    def summary(self) -> str:
        cup = self.mode
        return "the decider" if cup.is_decider else f"level {cup.legs_played + 1} of {cup.length}"

    def banner(self) -> str:
        heats = len(self.mode.leg.heats)
        heat = f", heat {self.mode.heats_played + 1} of {heats}" if heats > 1 else ""
        return self.summary().capitalize() + heat

    def table(self) -> list[Entrant]:
        cup = self.mode
        coming = [] if cup.is_over else [cup.leg.level]
        return self._entrants(roomiest([*coming, *self.levels]), cup.points, cup.places)

    def finish(self, plan: RoundPlan, round_: Round[Level], speed: int) -> Announcement:
        before, is_decider = self.mode.points, self.mode.is_decider
        announcement = super().finish(plan, round_, speed)
        if is_decider:
            return announcement._replace(line="A decider only parts those who are level")
        gains = [self.mode.points[number] - before[number] for number in plan.seated]
        notes = [f"+{counted(gain, 'point')}" if gain else "" for gain in gains]
        return announcement._replace(line="A point for each rival beaten", notes=notes)

    def announce(self, plan: RoundPlan, round_: Round[Level]) -> Announcement:
        title, sound = self.verdict(plan, round_)
        is_new_level = not (self.mode.is_over or self.mode.heats_played)
        return Announcement(title, "", sound, [Onward("Next level" if is_new_level else "Continue")])
