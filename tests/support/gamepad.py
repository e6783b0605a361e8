"""A simulated device inside pyglet's real Controller."""

import arcadegames.app  # noqa: F401  # isort: skip (it sets pyglet's options, so it comes first)

from pyglet.input.base import AbsoluteAxis, Button, Controller, Device
from pyglet.input.controller import Relation

BUTTONS = ("a", "b", "x", "y", "start", "dpup", "dpdown", "dpleft", "dpright")
AXES = ("leftx", "lefty")


class Gamepad(Device):
    def __init__(self, model="simulated", serial=""):
        super().__init__(None, "Simulated pad")
        self.model, self.uniq = model, serial
        self.controls = {name: Button(name) for name in BUTTONS} | {
            name: AbsoluteAxis(name, -100, 100) for name in AXES
        }
        mapping = {name: Relation("button", index) for index, name in enumerate(BUTTONS)}
        mapping |= {name: Relation("axis", index) for index, name in enumerate(AXES)}
        self.controller = Controller(self, mapping)

    def get_controls(self):
        return list(self.controls.values())

    def get_guid(self):
        return self.model

    def set(self, **values):
        """A stick goes from -100 to 100, y down, as the hardware reports it."""
        for name, value in values.items():
            self.controls[name].value = value

    def tap(self, *buttons):
        for button in buttons:
            self.set(**{button: True})
            self.set(**{button: False})
