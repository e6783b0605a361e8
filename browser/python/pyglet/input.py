"""Stands in for pyglet's gamepads. The page reports each pad's state, and that is turned into events here."""

from types import SimpleNamespace
from typing import ClassVar

from pyglet.math import Vec2

controller_db = SimpleNamespace(mapping_list=[])


class DeviceException(Exception): ...


class Dispatcher:
    def __init__(self) -> None:
        self._listeners: list[object] = []

    def push_handlers(self, listener: object) -> None:
        self._listeners.append(listener)

    def remove_handlers(self, listener: object) -> None:
        self._listeners.remove(listener)

    def dispatch_event(self, name: str, *arguments: object) -> None:
        for listener in list(self._listeners):
            getattr(listener, name)(*arguments)


class Controller(Dispatcher):
    def __init__(self, model: str, slot: int) -> None:
        super().__init__()
        self.device = SimpleNamespace(name=slot, get_guid=lambda: model)
        self._held: set[str] = set()

    def open(self) -> None:
        """The browser has opened it."""

    def report(self, held: set[str], stick: Vec2) -> None:
        before, self._held = self._held, held
        for button in sorted(before - held):
            self.dispatch_event("on_button_release", self, button)
        for button in sorted(held - before):
            self.dispatch_event("on_button_press", self, button)
        dpad = Vec2(("dpright" in held) - ("dpleft" in held), ("dpup" in held) - ("dpdown" in held))
        self.dispatch_event("on_dpad_motion", self, dpad)
        self.dispatch_event("on_stick_motion", self, "leftstick", stick)


class ControllerManager(Dispatcher):
    current: ClassVar["ControllerManager"]
    """The one that the game has made, to which the page reports."""

    def __init__(self) -> None:
        super().__init__()
        self._pads: dict[int, Controller] = {}
        ControllerManager.current = self

    def get_controllers(self) -> list[Controller]:
        return list(self._pads.values())

    def report(self, slot: int, model: str, held: list[str], right: float, down: float) -> None:
        if slot not in self._pads:
            self._pads[slot] = Controller(model, slot)
            self.dispatch_event("on_connect", self._pads[slot])
        self._pads[slot].report(set(held), Vec2(right, -down))

    def unplug(self, slot: int) -> None:
        self.dispatch_event("on_disconnect", self._pads.pop(slot))
