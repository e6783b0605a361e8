"""A story card: a level's intro, or a journey's ending."""

from collections.abc import Callable

from arcadegames.app.game_art import panel_of
from arcadegames.app.screen import Screen
from arcadegames.app.screens.looks import portraits_on
from arcadegames.app.screens.presenters.presenter import AnyPresenter
from arcadegames.drawing.palette import GOLD
from arcadegames.engine.geometry import Box, Point
from arcadegames.games import game_of
from arcadegames.levels.level import Level
from arcadegames.text import printable
from arcadegames.ui import theme
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.effects import Effects
from arcadegames.ui.theme import SCREEN, Icon
from arcadegames.ui.widgets import Button

PANEL = Box(210, 210, 990, 630)
GLANCE_SECONDS, LETTERS_A_SECOND = 3, 14


class StoryScreen(Screen):
    """An intro goes on by itself once there has been time to read it. An ending waits."""

    def __init__(
        self,
        presenter: AnyPresenter,
        level: Level,
        text: str,
        go_on: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__(presenter.window)
        self.level, self.style, self._go_on, self._leave = level, panel_of(game_of(level)), go_on, leave
        self.paragraphs = [printable(line) for line in text[: theme.PROSE_LETTERS_SHOWN].splitlines()]
        self.is_ending = presenter.mode.is_over
        self._portraits = portraits_on(level, self.window.saves, presenter.mode.players)
        self._effects = Effects()
        if self.is_ending:
            self._effects.confetti(SCREEN)
        self.focus = Button(Box.centred(600, PANEL.bottom - 62, 260, 58), "Continue", go_on, Icon.PLAY)
        self.widgets = [self.focus]

    def back(self) -> None:
        self._leave()

    def on_show_view(self) -> None:
        self.window.audio.play_music(self.level.music, self.level.assets.tune)

    def advance(self, seconds: float) -> None:
        self._effects.advance(seconds)
        reading = GLANCE_SECONDS + sum(map(len, self.paragraphs)) / LETTERS_A_SECOND
        if self._effects.time > reading and not self.is_ending:
            self._go_on()

    def draw_world(self, shade: float = 1) -> None:
        self.window.draw_blurred(self.level, 0.8 * shade)

    def draw_front(self, canvas: Canvas) -> None:
        self._effects.draw(canvas)
        theme.panel(canvas, PANEL, self.style)
        for number, portrait in enumerate(self._portraits):
            x = 600 + 120 * (number - (len(self._portraits) - 1) / 2)
            theme.portrait(canvas, portrait, Point(x, PANEL.top - 24), 120)
        title = "The end" if self.is_ending else printable(self.level.name)
        canvas.text(title, 600, PANEL.top + 80, 46, GOLD, fit=PANEL.width - 100)
        theme.prose(canvas, self.paragraphs, Box(270, PANEL.top + 120, 930, PANEL.bottom - 106), 27)
