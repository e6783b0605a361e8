"""Which screen follows which, from a sitting's first round until it is left."""

from arcadegames.app.dialogs.ask import AskScreen
from arcadegames.app.screen import Screen
from arcadegames.app.screens.board import BoardScreen
from arcadegames.app.screens.course import Course
from arcadegames.app.screens.play import PlayScreen
from arcadegames.app.screens.podium import PODIUM_ART, PodiumScreen
from arcadegames.app.screens.wait import WaitScreen
from arcadegames.app.sittings.sitting import AnySitting
from arcadegames.app.studio import decode


class Flow(Course):
    def __init__(self, sitting: AnySitting, exit_to: Screen) -> None:
        self.sitting, self.exit_to, self.window = sitting, exit_to, sitting.window

    def begin(self) -> None:
        self.sitting.mode.begin()
        self.carry_on()

    def begin_anew(self, over: Screen) -> None:
        """From a start screen, where a sitting that was left would be lost."""
        if self.sitting.mode.has_people and (left := self.sitting.left()):
            self._ask_to_begin(over, left)
        else:
            self.begin()

    def carry_on(self) -> None:
        sitting = self.sitting
        if sitting.table():
            self.window.studio.ahead(decode, PODIUM_ART)
        sitting.session.company = [player for player in sitting.mode.players if not player.bot]
        if not (sitting.mode.is_over or sitting.is_ready):
            under = self.window.showing
            self.window.go(WaitScreen(under if isinstance(under, Screen) else self.exit_to, self))
        elif not sitting.mode.is_over:
            self.window.go(BoardScreen(self, self._play) if sitting.has_board else PlayScreen(self))
        elif sitting.table():
            self.window.go(PodiumScreen(self))
        else:
            self.begin()

    def start_over(self, over: Screen) -> None:
        mode = self.sitting.mode
        if mode.is_under_way and mode.has_people:
            self._ask_to_begin(over, self.sitting)
        elif mode.is_under_way or mode.is_over:
            self.begin()
        else:
            self.carry_on()

    def leave(self, over: Screen) -> None:
        mode, noun = self.sitting.mode, self.sitting.noun
        if not (mode.is_under_way and mode.has_people):
            self._exit()
        elif mode.collection.id is None:
            detail = f"It stands at {self.sitting.summary()}, and a {noun} on a single map is not kept."
            self.window.go(AskScreen(over, f"Leave this {noun}?", detail, "Leave", self._exit))
        else:
            self.window.notices.add(f"Your {noun} is kept. Continue it whenever you like.")
            self._exit()

    def _ask_to_begin(self, over: Screen, lost: AnySitting) -> None:
        detail = (
            f"The {lost.noun} that is under way stands at {lost.summary()}. It ends here if you start over."
        )
        self.window.go(AskScreen(over, f"Start a new {lost.noun}?", detail, "Start over", self.begin))

    def _play(self) -> None:
        self.window.go(PlayScreen(self))

    def _exit(self) -> None:
        self.window.go(self.exit_to)
