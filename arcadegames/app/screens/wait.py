"""The moment for which a round waits, if it is asked for before its level has been made and painted."""

from arcadegames.app.screen import Dialog, Screen
from arcadegames.app.screens.course import Course
from arcadegames.drawing.palette import GOLD
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.theme import SCREEN


class WaitScreen(Dialog):
    def __init__(self, under: Screen, course: Course) -> None:
        super().__init__(under)
        self.course = course

    def back(self) -> None:
        self.course.leave(self)

    def on_update(self, delta_time: float) -> None:
        sitting = self.course.sitting
        if sitting.is_ready:
            self.course.carry_on()
        elif coming := sitting.coming():
            self.window.studio.prepare(coming)
            self.window.studio.check(coming[0])
        else:
            sitting.work_ahead()

    def draw_front(self, canvas: Canvas) -> None:
        canvas.text("Get ready", SCREEN.centre.x, 240, 52, GOLD)
