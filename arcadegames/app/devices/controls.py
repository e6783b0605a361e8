"""From keys and pad buttons to each seat's input. Keys are known by name, so this needs no window."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from arcadegames.engine.inputs import Input

DEFAULT_KEYS = {
    "p1_up": "W",
    "p1_down": "S",
    "p1_left": "A",
    "p1_right": "D",
    "p1_throw": "F",
    "p2_up": "UP",
    "p2_down": "DOWN",
    "p2_left": "LEFT",
    "p2_right": "RIGHT",
    "p2_throw": "ENTER",
    "both_throw": "SPACE",
    "pause": "P",
    "restart": "R",
}
RESERVED_KEYS = ("ESCAPE", "F3", "F11")


def action(seat: int, control: Input) -> str:
    return f"p{seat + 1}_{str(control.name).lower()}"


def clashes(keys: Mapping[str, str]) -> set[str]:
    """The actions that share their key with another."""
    bound = list(keys.values())
    return {name for name, key in keys.items() if bound.count(key) > 1}


class Command(Enum):
    """What a key or button asks of a menu."""

    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    ACCEPT = auto()
    BACK = auto()
    PAUSE = auto()
    RESTART = auto()


class PadControl(NamedTuple):
    seat: int
    control: Input


class Controls:
    def __init__(self) -> None:
        self._held: set[str | PadControl] = set()
        self._tapped: set[str | PadControl] = set()
        self._meaning: dict[str | PadControl, list[PadControl]] = {}
        self._shared_key = ""
        self._threw_alone: set[int] = set()

    def press(self, key: str | PadControl) -> None:
        self._held.add(key)
        self._tapped.add(key)  # Kept until the next tick, so that a tap shorter than one still counts.

    def release(self, key: str | PadControl) -> None:
        self._held.discard(key)

    def release_keys(self) -> None:
        """For when key releases will not arrive: the window has lost focus, or is being remade."""
        self._held = {key for key in self._held if isinstance(key, PadControl)}
        self.forget_taps()

    def forget_taps(self) -> None:
        self._tapped.clear()

    def new_round(self) -> None:
        self._threw_alone.clear()

    def resume(self, keys: Mapping[str, str]) -> None:
        """Forgets the taps made in menus, and the throw key that closed one."""
        self._shared_key, self._meaning = keys["both_throw"], {}
        for seat in (0, 1):
            for control in Input:
                for key in (keys[action(seat, control)], PadControl(seat, control)):
                    self._meaning.setdefault(key, []).append(PadControl(seat, control))
                    if control is Input.THROW:
                        self._held.discard(key)
        self._held.discard(self._shared_key)
        self.forget_taps()

    def take(self, people: int) -> list[Input]:
        """One tick's inputs. A lone player may use either set of keys, and any pad."""
        down, self._tapped = self._held | self._tapped, set()
        inputs = [Input.NONE, Input.NONE]
        for key in down:
            for seat, control in self._meaning.get(key, ()):
                inputs[seat] |= control
        self._threw_alone.update(seat for seat in (0, 1) if Input.THROW in inputs[seat])
        if self._shared_key in down:
            for seat in (0, 1):
                if people == 1 or seat not in self._threw_alone:
                    inputs[seat] |= Input.THROW
        return [inputs[0] | inputs[1]] if people == 1 else inputs[:people]
