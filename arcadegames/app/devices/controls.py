"""From keys and pad buttons to each seat's input. Keys are known by name, so this needs no window."""

import itertools
import string
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from arcadegames.engine.inputs import Input
from arcadegames.limits import SEATS
from arcadegames.modes.players import Device, Player

KEY_SETS = (
    ("W", "S", "A", "D", "F"),
    ("UP", "DOWN", "LEFT", "RIGHT", "ENTER"),
    ("I", "K", "J", "L", "H"),
    ("NUM_8", "NUM_5", "NUM_4", "NUM_6", "NUM_0"),
)
"""Up, down, left, right and the action."""
SHARING_SETS = range(2)
"""The two sets that the first release had, which also share one action key."""
RESERVED_KEYS = ("ESCAPE", "F3", "F11")
NUMBER_PAD = {"NUM_DELETE": "NUM_DECIMAL", "NUM_SEPARATOR": "NUM_DECIMAL"} | {
    f"NUM_{name}": f"NUM_{digit}"
    for digit, name in enumerate(
        ("INSERT", "END", "DOWN", "PAGE_DOWN", "LEFT", "BEGIN", "RIGHT", "HOME", "UP", "PAGE_UP")
    )
}
"""One name for each of its keys, whether Num Lock is on or off."""


def action(key_set: int, control: Input) -> str:
    return f"p{key_set + 1}_{str(control.name).lower()}"


ACTIONS = {action(number, control): (number, control) for number in range(SEATS) for control in Input}
DEFAULT_KEYS = dict(zip(ACTIONS, itertools.chain(*KEY_SETS), strict=True)) | {
    "both_throw": "SPACE",
    "pause": "P",
    "restart": "R",
}
FIRST_KEYS = {
    name: key for name, key in DEFAULT_KEYS.items() if name not in ACTIONS or ACTIONS[name][0] in SHARING_SETS
}
"""The defaults of the first release."""


def with_defaults(chosen: Mapping[str, str]) -> dict[str, str]:
    """A key for every action. A default of the third or fourth set gives way to a key that was chosen."""
    keys = DEFAULT_KEYS | {name: NUMBER_PAD.get(key, key) for name, key in chosen.items()}
    for name, (number, control) in ACTIONS.items():
        if number not in SHARING_SETS and name not in chosen and name in clashes(keys):
            spares = (
                *(DEFAULT_KEYS[action(other, control)] for other in SHARING_SETS),
                *string.ascii_uppercase,
            )
            keys[name] = next(key for key in spares if key not in keys.values())
    return keys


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
    OTHER = auto()
    """Any other key or button."""


class DeviceControl(NamedTuple):
    device: Device
    control: Input


class Hands(NamedTuple):
    """The numbers of the set of keys and the pad that a person has. Either will do at any time."""

    keys: int
    pad: int


def share_out(players: Sequence[Player]) -> list[Hands | None]:
    """Each player's keys and pad. People keep the device that they joined with, and bots get none."""
    claimed = {player.device for player in players}
    spare = {
        is_pad: [number for number in range(SEATS) if Device(is_pad, number) not in claimed]
        for is_pad in (False, True)
    }
    numbers: dict[tuple[int, bool], int] = {}
    # Whoever has joined with nothing comes first, and so gets the handiest keys.
    for seat, player in sorted(enumerate(players), key=lambda each: each[1].device is not None):
        if player.bot:
            continue
        for is_pad in (False, True):
            own = player.device
            numbers[seat, is_pad] = own.number if own and own.is_pad == is_pad else spare[is_pad].pop(0)
    return [
        None if player.bot else Hands(numbers[seat, False], numbers[seat, True])
        for seat, player in enumerate(players)
    ]


def seat_action(name: str, seats: Sequence[Hands | None]) -> str:
    """Turns a seat's action into that of its keys: `p2_up` is `p1_up` if seat 2 has the first set."""
    seat, control = ACTIONS.get(name, (SEATS, Input.NONE))
    hands = seats[seat] if seat < len(seats) else None
    return action(hands.keys, control) if hands else name


class Controls:
    def __init__(self) -> None:
        self.seats: Sequence[Hands | None] = ()
        self._held: set[str | DeviceControl] = set()
        self._tapped: set[str | DeviceControl] = set()
        self._meaning: dict[str | DeviceControl, list[DeviceControl]] = {}
        self._shared_key, self._is_key_shared = "", False
        self._threw_alone: set[int] = set()

    def press(self, key: str | DeviceControl) -> None:
        self._held.add(key)
        self._tapped.add(key)  # Kept until the next tick, so that a tap shorter than one still counts.

    def release(self, key: str | DeviceControl) -> None:
        self._held.discard(key)

    def release_keys(self) -> None:
        """Lets go of every key. No releases arrive once the window has lost the focus or been remade."""
        self._held = {key for key in self._held if isinstance(key, DeviceControl)}
        self.forget_taps()

    def forget_taps(self) -> None:
        self._tapped.clear()

    def new_round(self, seats: Sequence[Hands | None], *, shares_action_key: bool = False) -> None:
        """Space acts for the first set of keys. With `shares_action_key`, it acts for the second too."""
        self.seats, self._is_key_shared = seats, shares_action_key
        self._threw_alone.clear()

    def resume(self, keys: Mapping[str, str]) -> None:
        """Forgets the taps made in menus, and the action key that closed one."""
        self._shared_key, self._meaning = keys["both_throw"], {}
        for name, (number, control) in ACTIONS.items():
            on_pad = DeviceControl(Device(True, number), control)
            self._meaning.setdefault(keys[name], []).append(DeviceControl(Device(False, number), control))
            self._meaning[on_pad] = [on_pad]
            if control is Input.THROW:
                self._held -= {keys[name], on_pad}
        self._held.discard(self._shared_key)
        self.forget_taps()

    def take(self) -> dict[int, Input]:
        """One tick's input for each seat that a person has. A lone player may use any keys, and any pad."""
        down, self._tapped = self._held | self._tapped, set()
        people = {seat: hands for seat, hands in enumerate(self.seats) if hands}
        alone, inputs = len(people) == 1, dict.fromkeys(people, Input.NONE)
        pressed = [each for key in down for each in self._meaning.get(key, ())]
        for seat, hands in people.items():
            for device, control in pressed:
                if alone or device.number == (hands.pad if device.is_pad else hands.keys):
                    inputs[seat] |= control
            if Input.THROW in inputs[seat]:
                self._threw_alone.add(seat)
            if self._is_key_shared:
                shares = hands.keys in SHARING_SETS and seat not in self._threw_alone
            else:
                shares = hands.keys == 0
            if self._shared_key in down and (alone or shares):
                inputs[seat] |= Input.THROW
        return inputs
