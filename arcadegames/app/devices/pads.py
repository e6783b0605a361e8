"""Gamepads: the first four are numbered as they are plugged in."""

from __future__ import annotations

import contextlib
import warnings
from collections.abc import Callable
from typing import TYPE_CHECKING

import pyglet
from pyglet.math import Vec2

from arcadegames.app.devices.controls import Command, Controls, DeviceControl
from arcadegames.engine.geometry import sign
from arcadegames.engine.inputs import Input, direction, pressing
from arcadegames.limits import SEATS
from arcadegames.modes.players import Device

if TYPE_CHECKING:  # It cannot be imported without a display, and exports have none.
    from pyglet.input import Controller

PUSHED, EASED = 0.5, 0.35
"""A stick counts from the first of these, until it falls below the second."""
BUTTON_COMMANDS = {"a": Command.ACCEPT, "b": Command.BACK, "start": Command.PAUSE, "y": Command.RESTART}
THROW_BUTTONS = ("a", "x", "rightshoulder")


class Pads:
    def __init__(
        self,
        controls: Controls,
        command: Callable[[Command, Device], None],
        changed: Callable[[int, bool], None],
    ) -> None:
        """`changed` hears of a seat's pad being plugged in (True) or lost."""
        self.seats: list[Controller | None] = [None] * SEATS
        self._controls, self._command, self._changed = controls, command, changed
        self._pushes: dict[tuple[int, str], Input] = {}
        self._manager: pyglet.input.ControllerManager | None = None

    def start(self) -> None:
        if pyglet.options.headless:
            return
        # There may be no /dev/input, and each system's drivers fail in their own way. The keys still work.
        with contextlib.suppress(Exception), warnings.catch_warnings(action="ignore"):
            self._manager = pyglet.input.ControllerManager()
            self._manager.push_handlers(self)
            self._seat_waiting()

    def on_connect(self, pad: Controller) -> None:
        if None in self.seats and pad not in self.seats:
            try:
                pad.open()
            except (OSError, pyglet.input.DeviceException):
                return
            seat = self.seats.index(None)
            self.seats[seat] = pad
            pad.push_handlers(self)
            self._changed(seat, True)

    def on_disconnect(self, pad: Controller) -> None:
        if pad in self.seats:
            seat = self.seats.index(pad)
            for part in [part for owner, part in self._pushes if owner == seat]:
                self._push(pad, part, Input.NONE)
            pad.remove_handlers(self)
            self.seats[seat] = None
            self._changed(seat, False)
            self._seat_waiting(but=pad)

    def on_button_press(self, pad: Controller, button: str) -> None:
        if button in THROW_BUTTONS:
            self._push(pad, button, Input.THROW)
        if not button.startswith("dp"):  # The d-pad also reports its motion.
            self._command(BUTTON_COMMANDS.get(button, Command.OTHER), Device(True, self.seats.index(pad)))

    def on_button_release(self, pad: Controller, button: str) -> None:
        self._push(pad, button, Input.NONE)

    def on_dpad_motion(self, pad: Controller, vector: Vec2) -> None:
        self._push(pad, "dpad", pressing(sign(vector.x), sign(-vector.y)))

    def on_stick_motion(self, pad: Controller, stick: str, vector: Vec2) -> None:
        if stick == "leftstick":
            before = direction(self._pushes.get((self.seats.index(pad), stick), Input.NONE))
            axes = zip((vector.x, -vector.y), before, strict=True)
            self._push(pad, stick, pressing(*(sign(now, EASED if was else PUSHED) for now, was in axes)))

    def _seat_waiting(self, but: Controller | None = None) -> None:
        for pad in self._manager.get_controllers() if self._manager else ():
            if pad is not but:
                self.on_connect(pad)

    def _push(self, pad: Controller, part: str, controls: Input) -> None:
        seat = self.seats.index(pad)
        before = self._held(seat)
        self._pushes[seat, part] = controls
        after = self._held(seat)
        for control in before - after:
            self._controls.release(DeviceControl(Device(True, seat), control))
        for control in sorted(after - before):
            self._controls.press(DeviceControl(Device(True, seat), control))
            if control is not Input.THROW:
                self._command(Command[str(control.name)], Device(True, seat))

    def _held(self, seat: int) -> set[Input]:
        return {control for (owner, _), held in self._pushes.items() if owner == seat for control in held}
