"""Between the rounds of a mode that changes game: the table, and what is played next."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from arcadegames.app.devices.controls import Command
from arcadegames.app.game_art import logo_of
from arcadegames.app.screens.demo import CAPTION, DemoScreen, draw_how_to_play
from arcadegames.drawing.palette import CREAM, GOLD, SEAT_COLORS
from arcadegames.engine.geometry import Box, Point
from arcadegames.text import printable
from arcadegames.ui import theme
from arcadegames.ui.canvas import LEFT, RIGHT, Canvas
from arcadegames.ui.theme import BADGES, MUTED, Badge, Face, Icon
from arcadegames.ui.widgets import Button

if TYPE_CHECKING:
    from arcadegames.app.screens.rounds.flow import Flow

TABLE = Box(20, 196, 432, 716)


class BoardScreen(DemoScreen):
    def __init__(self, flow: "Flow", play: Callable[[], None]) -> None:
        presenter = flow.presenter
        super().__init__(presenter.window)
        self.flow, self.plan, self.table = flow, presenter.mode.next_round, presenter.table()
        self.heading, self._hands = presenter.banner(), presenter.hands(self.plan)
        self.show_demo(self.plan.level, presenter.standings(self.plan))
        self.focus = Button(Box(52, 618, 400, 686), "Play", play, Icon.PLAY)
        self.widgets = [self.focus, Button(Box(130, 730, 322, 780), "Menu", self.back)]
        self.shortcuts = {Command.RESTART: lambda: flow.start_over(self)}

    def back(self) -> None:
        self.flow.leave(self)

    def draw_front(self, canvas: Canvas) -> None:
        canvas.poster(logo_of(self.demo.game), Box.centred(TABLE.centre.x, 100, 416, 144))
        theme.panel(canvas, TABLE, self.style)
        canvas.text(self.heading, TABLE.centre.x, 244, 28, GOLD, fit=TABLE.width - 70)
        self._draw_table(canvas)
        theme.panel(canvas, CAPTION, self.style)
        canvas.text(printable(self.plan.level.name), CAPTION.left + 36, 560, 28, GOLD, anchor=LEFT, fit=650)
        room = Box(CAPTION.left + 36, 590, CAPTION.right - 34, CAPTION.bottom - 24)
        draw_how_to_play(self.window, canvas, self.plan.level, self._hands, self.demo.standings.names, room)

    def _draw_table(self, canvas: Canvas) -> None:
        standing = [entrant.place for entrant in self.table]
        for row, number in enumerate(sorted(range(len(self.table)), key=standing.__getitem__)):
            player, name, portrait, points, _ = self.table[number]
            box = Box.centred(TABLE.centre.x, 440 + 82 * (row - (len(self.table) - 1) / 2), 348, 74)
            y, plays = box.centre.y, number in self.plan.seated
            theme.face(canvas, box, Face.SUNKEN)
            theme.portrait(canvas, portrait, Point(box.left + 42, y), 60, is_bot=bool(player.bot))
            if standing[number] == 0 and standing.count(0) == 1:
                canvas.draw(BADGES[Badge.CROWN], box.left + 14, y - 26, scale=0.48, angle=-30)
            canvas.text(
                name, box.left + 86, y if plays else y - 9, 23, SEAT_COLORS[number], anchor=LEFT, fit=190
            )
            if not plays:
                canvas.text("sits this one out", box.left + 86, y + 16, 15, MUTED, anchor=LEFT)
            canvas.text(str(points), box.right - 18, y, 36, CREAM if standing[number] else GOLD, anchor=RIGHT)
