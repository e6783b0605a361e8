"""Which screen follows which, from a mode's first round until it is left."""

from arcadegames.app.screen import Screen
from arcadegames.app.screens.ask import AskScreen
from arcadegames.app.screens.presenters.presenter import AnyPresenter
from arcadegames.app.screens.rounds.board import BoardScreen
from arcadegames.app.screens.rounds.play import PlayScreen
from arcadegames.app.screens.rounds.podium import PodiumScreen
from arcadegames.app.screens.rounds.story import StoryScreen


class Flow:
    """The ways on from a round. Its screens are given this, so that they need not know each other."""

    def __init__(self, presenter: AnyPresenter, exit_to: Screen) -> None:
        self.presenter, self.exit_to, self.window = presenter, exit_to, presenter.window

    def begin(self) -> None:
        self.presenter.mode.begin()
        self.carry_on()

    def begin_anew(self, over: Screen) -> None:
        """Begins from a start screen. If an unfinished game would be lost, it asks first."""
        unfinished = self.presenter.unfinished()
        if self.presenter.mode.has_people and unfinished and unfinished.mode.is_under_way:
            self._ask_to_begin(over, unfinished)
        else:
            self.begin()

    def carry_on(self) -> None:
        """Goes to whatever comes next: a round, the board before it, or the podium."""
        presenter, mode = self.presenter, self.presenter.mode
        if not mode.is_over:
            self.window.art_loader.wait()  # The worker may still be making the round's level.
            if presenter.has_board:
                self.window.go(BoardScreen(self, self._play))
            elif intro := presenter.intro():
                self.window.go(StoryScreen(presenter, mode.level, intro, self._play, self._exit))
            else:
                self._play()
        elif presenter.table():
            self.window.go(PodiumScreen(self))
        elif ending := presenter.ending():
            self.window.go(StoryScreen(presenter, mode.level, ending, self._exit, self._exit))
        else:
            self.begin()

    def start_over(self, over: Screen) -> None:
        """Plays again from the start. If that would lose anything, it first asks, over this screen."""
        mode = self.presenter.mode
        if mode.is_under_way and mode.has_people:
            self._ask_to_begin(over, self.presenter)
        elif mode.is_under_way or mode.is_over:
            self.begin()
        else:
            mode.forget_round()
            self.carry_on()

    def leave(self, over: Screen) -> None:
        """Goes back to the start screen. If that would lose anything, it first asks, over this screen."""
        mode, noun = self.presenter.mode, self.presenter.noun
        if mode.collection.id is None and mode.has_people and mode.is_under_way:
            detail = f"It stands at {self.presenter.summary()}, and a {noun} on a single map is not kept."
            self.window.go(AskScreen(over, f"Leave this {noun}?", detail, "Leave", self._exit))
        else:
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
