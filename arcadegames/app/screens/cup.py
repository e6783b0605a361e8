"""The cup's start screen, which is the lobby with a Play button."""

from arcadegames.app.screen import Screen
from arcadegames.app.screens.lobby import OPTION, LobbyScreen
from arcadegames.app.screens.presenters import cup_presenter
from arcadegames.app.screens.rounds.flow import Flow
from arcadegames.app.session import Session
from arcadegames.engine.geometry import Box
from arcadegames.limits import SEATS
from arcadegames.modes.players import read_strength
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.theme import CUP_LOGO, MUTED, Icon
from arcadegames.ui.widgets import Button, Widget


class CupScreen(LobbyScreen):
    def __init__(self, menu: Screen, session: Session) -> None:
        self.presenter = cup_presenter(menu.window, session, session.collection)
        cup = self.presenter.mode
        lineup = session.lineup(
            menu.window.saves, SEATS, read_strength(cup.progress.choices(cup.name), "bot")
        )
        lineup.fewest = cup.fewest_players
        self._unfinished = self.presenter.unfinished()
        if self._unfinished:
            lineup.chosen = list(self._unfinished.mode.players)
        super().__init__(menu, session, lineup, self.presenter.levels, self.presenter.lobby_option(OPTION))

    def play(self) -> None:
        cup = self.presenter.mode
        if cup.can_begin:
            cup.progress.remember(cup.name, {"bot": self.lineup.strength.value})
            Flow(self.presenter, self).begin_anew(self)
        else:
            self.window.notices.add(f"None of these levels can be played by {len(cup.players)}.")

    def on_show_view(self) -> None:
        self._unfinished = self.presenter.unfinished()
        super().on_show_view()
        if self._unfinished:
            self.focus = self.done_button
        self.window.audio.play_music()

    def refresh(self) -> None:
        super().refresh()
        self.presenter.mode.players = list(self.lineup.players)

    def closing_buttons(self) -> list[Widget]:
        if not self._unfinished:
            return [
                Button(Box.centred(704, 734, 300, 64), "Play", self.play, Icon.PLAY),
                Button(Box.centred(442, 734, 192, 56), "Back", self.back),
            ]
        return [
            Button(
                Box.centred(600, 734, 300, 64), "Continue", Flow(self._unfinished, self).carry_on, Icon.PLAY
            ),
            Button(Box.centred(338, 734, 192, 56), "Back", self.back),
            Button(Box.centred(862, 734, 192, 56), "New cup", self.play),
        ]

    def draw_world(self, shade: float = 1) -> None:
        self.under.draw_world(shade)

    def draw_heading(self, canvas: Canvas) -> None:
        canvas.poster(CUP_LOGO, Box.centred(600, 64, 340, 118))
        if self._unfinished:
            names = ", ".join(entrant.name for entrant in self._unfinished.table())
            canvas.text(f"Left at {self._unfinished.summary()}: {names}", 600, 784, 17, MUTED, fit=900)
