"""The moment for which a round waits, if it is asked for before its level has been made and painted."""

from arcadegames.app.screen import Dialog, Screen
from arcadegames.app.screens.rounds.course import Course
from arcadegames.drawing.palette import GOLD
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.theme import SCREEN


class WaitScreen(Dialog):
    def __init__(self, under: Screen, flow: Course) -> None:
        super().__init__(under)
        self.flow = flow

    def back(self) -> None:
        self.flow.leave(self)

    def on_update(self, delta_time: float) -> None:
        presenter = self.flow.presenter
        if presenter.is_ready:
            self.flow.carry_on()
        elif coming := presenter.coming():
            self.window.art_loader.prepare(coming)
            self.window.art_loader.check(coming[0])
        else:
            presenter.work_ahead()

    def draw_front(self, canvas: Canvas) -> None:
        canvas.text("Get ready", SCREEN.centre.x, 240, 52, GOLD)
