"""The ways on from a round, which the screens after it are given so that they need not know each other."""

from abc import ABC, abstractmethod

from arcadegames.app.screen import Screen
from arcadegames.app.screens.presenters.presenter import AnyPresenter


class Course(ABC):
    presenter: AnyPresenter

    @abstractmethod
    def carry_on(self) -> None:
        """To whatever comes next: a round, the board before it, or the podium."""

    @abstractmethod
    def start_over(self, over: Screen) -> None:
        """If that would lose anything, it first asks, over this screen."""

    @abstractmethod
    def leave(self, over: Screen) -> None:
        """Likewise."""
