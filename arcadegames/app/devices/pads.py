"""Gamepads: the first four are numbered as they are plugged in, and keep their numbers on reconnecting."""

from __future__ import annotations

import contextlib
import sys
import time
from typing import TYPE_CHECKING, NamedTuple

import pyglet
from pyglet.math import Vec2

from arcadegames.app.devices.controls import Command, DeviceControl
from arcadegames.app.pyglet_fixes import collect_unmapped_pads, unmapped_pads
from arcadegames.engine.geometry import sign
from arcadegames.engine.inputs import Input, direction, pressing
from arcadegames.limits import SEATS
from arcadegames.modes.players import Device

if TYPE_CHECKING:  # pyglet.input cannot be imported without a display, and exports have none.
    from pyglet.input import Controller

    from arcadegames.app.window import GameWindow

PUSHED, EASED = 0.5, 0.35
"""A stick counts as pushed once it passes `PUSHED`, and until it falls below `EASED`."""
BUTTON_COMMANDS = {"a": Command.ACCEPT, "b": Command.BACK, "start": Command.PAUSE, "y": Command.RESTART}
THROW_BUTTONS = ("a", "x", "rightshoulder")
WAKE_EVERY_SECONDS = 20


class Identity(NamedTuple):
    """What tells a pad from others when it comes back as a new object."""

    model: str
    unit: object


def _identity(pad: Controller) -> Identity:
    device = pad.device
    if instance := getattr(device, "device_instance", None):  # DirectInput
        return Identity(device.get_guid(), bytes(instance.guidInstance))
    # Linux knows a serial number or else a port. XInput's names are its slots. macOS knows only the model.
    unit = getattr(device, "uniq", None) or getattr(device, "phys", None) or device.name
    return Identity(device.get_guid(), unit)


class Pads:
    def __init__(self, window: GameWindow) -> None:
        self.seats: list[Controller | None] = [None] * SEATS
        self._window = window
        self._owners: dict[int, Identity] = {}
        """The pad that last had each seat."""
        self._next_wake = 0.0
        self._pushes: dict[tuple[int, str], Input] = {}
        self._manager: pyglet.input.ControllerManager | None = None

    def start(self) -> None:
        if pyglet.options.headless:
            return
        collect_unmapped_pads()
        # There may be no /dev/input, and each system's drivers fail in their own way. The keys still work.
        with contextlib.suppress(Exception):
            self._manager = pyglet.input.ControllerManager()
            self._manager.push_handlers(self)
            self._seat_waiting()

    def update(self) -> None:
        """On each frame, tells the player of any pad that has no mapping."""
        while unmapped_pads:
            outcome = "its buttons are guessed" if sys.platform == "linux" else "it cannot be used"
            self._window.notices.add(
                f"{unmapped_pads.popleft()} has no mapping, so {outcome}. See SDL_GAMECONTROLLERCONFIG."
            )

    def on_connect(self, pad: Controller) -> None:
        if None in self.seats and pad not in self.seats:
            try:
                pad.open()
            except (OSError, pyglet.input.DeviceException):
                return
            seat = self._seat_for(pad)
            self.seats[seat], self._owners[seat] = pad, _identity(pad)
            pad.push_handlers(self)
            self._window.notices.add(f"Gamepad {seat + 1} is ready.")

    def on_disconnect(self, pad: Controller) -> None:
        if pad in self.seats:
            seat = self.seats.index(pad)
            for part in [part for owner, part in self._pushes if owner == seat]:
                self._push(pad, part, Input.NONE)
            pad.remove_handlers(self)
            self.seats[seat] = None
            self._window.notices.add(f"Gamepad {seat + 1} is unplugged.")
            self._window.interrupt()
            self._seat_waiting(but=pad)

    def on_button_press(self, pad: Controller, button: str) -> None:
        self._keep_display_awake()
        if button in THROW_BUTTONS:
            self._push(pad, button, Input.THROW)
        if not button.startswith("dp"):  # The d-pad also reports its motion.
            self._window.command(
                BUTTON_COMMANDS.get(button, Command.OTHER), Device(True, self.seats.index(pad))
            )

    def on_button_release(self, pad: Controller, button: str) -> None:
        self._push(pad, button, Input.NONE)

    def on_dpad_motion(self, pad: Controller, vector: Vec2) -> None:
        self._push(pad, "dpad", pressing(sign(vector.x), sign(-vector.y)))

    def on_stick_motion(self, pad: Controller, stick: str, vector: Vec2) -> None:
        if stick == "leftstick":
            before = direction(self._pushes.get((self.seats.index(pad), stick), Input.NONE))
            axes = zip((vector.x, -vector.y), before, strict=True)
            self._push(pad, stick, pressing(*(sign(now, EASED if was else PUSHED) for now, was in axes)))

    def _seat_for(self, pad: Controller) -> int:
        """The free seat that this very pad had, or else one that its model had, or else the first."""
        free = [seat for seat, holder in enumerate(self.seats) if holder is None]
        identity = _identity(pad)
        own = [seat for seat in free if self._owners.get(seat) == identity]
        alike = [seat for seat in free if seat in self._owners and self._owners[seat].model == identity.model]
        return (own or alike or free)[0]

    def _keep_display_awake(self) -> None:
        if time.monotonic() >= self._next_wake:
            self._next_wake = time.monotonic() + WAKE_EVERY_SECONDS
            self._window.wake_display()

    def _seat_waiting(self, but: Controller | None = None) -> None:
        for pad in self._manager.get_controllers() if self._manager else ():
            if pad is not but:
                self.on_connect(pad)

    def _push(self, pad: Controller, part: str, controls: Input) -> None:
        seat = self.seats.index(pad)
        before = self._held(seat)
        self._pushes[seat, part] = controls
        after = self._held(seat)
        if after != before:  # A stick that only trembles at rest keeps nothing awake.
            self._keep_display_awake()
        for control in before - after:
            self._window.controls.release(DeviceControl(Device(True, seat), control))
        for control in sorted(after - before):
            self._window.controls.press(DeviceControl(Device(True, seat), control))
            if control is not Input.THROW:
                self._window.command(Command[str(control.name)], Device(True, seat))

    def _held(self, seat: int) -> set[Input]:
        return {control for (owner, _), held in self._pushes.items() if owner == seat for control in held}
