"""Which screen follows which, from a sitting's first round until it is left."""

from arcadegames.app.art_loader import decode
from arcadegames.app.screen import Screen
from arcadegames.app.screens.ask import AskScreen
from arcadegames.app.screens.presenters.presenter import AnyPresenter
from arcadegames.app.screens.rounds.board import BoardScreen
from arcadegames.app.screens.rounds.course import Course
from arcadegames.app.screens.rounds.play import PlayScreen
from arcadegames.app.screens.rounds.podium import PODIUM_ART, PodiumScreen
from arcadegames.app.screens.rounds.wait import WaitScreen


class Flow(Course):
    def __init__(self, presenter: AnyPresenter, exit_to: Screen) -> None:
        self.presenter, self.exit_to, self.window = presenter, exit_to, presenter.window

    def begin(self) -> None:
        self.presenter.mode.begin()
        self.carry_on()

    def begin_anew(self, over: Screen) -> None:
        """From a start screen, where a sitting that was left would be lost."""
        if self.presenter.mode.has_people and (left := self.presenter.left()):
            self._ask_to_begin(over, left)
        else:
            self.begin()

    def carry_on(self) -> None:
        presenter = self.presenter
        if presenter.table():
            self.window.worker.submit(decode, PODIUM_ART)
        presenter.session.company = [player for player in presenter.mode.players if not player.bot]
        if not (presenter.mode.is_over or presenter.is_ready):
            under = self.window.showing
            self.window.go(WaitScreen(under if isinstance(under, Screen) else self.exit_to, self))
        elif not presenter.mode.is_over:
            self.window.go(BoardScreen(self, self._play) if presenter.has_board else PlayScreen(self))
        elif presenter.table():
            self.window.go(PodiumScreen(self))
        else:
            self.begin()

    def start_over(self, over: Screen) -> None:
        mode = self.presenter.mode
        if mode.is_under_way and mode.has_people:
            self._ask_to_begin(over, self.presenter)
        elif mode.is_under_way or mode.is_over:
            self.begin()
        else:
            self.carry_on()

    def leave(self, over: Screen) -> None:
        mode, noun = self.presenter.mode, self.presenter.noun
        if not (mode.is_under_way and mode.has_people):
            self._exit()
        elif mode.collection.id is None:
            detail = f"It stands at {self.presenter.summary()}, and a {noun} on a single map is not kept."
            self.window.go(AskScreen(over, f"Leave this {noun}?", detail, "Leave", self._exit))
        else:
            self.window.notices.add(f"Your {noun} is kept. Continue it whenever you like.")
            self._exit()

    def _ask_to_begin(self, over: Screen, lost: AnyPresenter) -> None:
        detail = (
            f"The {lost.noun} that is under way stands at {lost.summary()}. It ends here if you start over."
        )
        self.window.go(AskScreen(over, f"Start a new {lost.noun}?", detail, "Start over", self.begin))

    def _play(self) -> None:
        self.window.go(PlayScreen(self))

    def _exit(self) -> None:
        self.window.go(self.exit_to)
