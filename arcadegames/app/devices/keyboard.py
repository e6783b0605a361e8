"""The names of keys."""

from pyglet.window import key

from arcadegames.app.devices.controls import NUMPAD_DIGITS, RESERVED_KEYS, Command, with_defaults

MENU_KEYS = {
    "UP": Command.UP,
    "DOWN": Command.DOWN,
    "LEFT": Command.LEFT,
    "RIGHT": Command.RIGHT,
    "ENTER": Command.ACCEPT,
    "SPACE": Command.ACCEPT,
    "ESCAPE": Command.BACK,
}
BOUND_COMMANDS = {
    "pause": Command.PAUSE,
    "restart": Command.RESTART,
    "p1_up": Command.UP,
    "p1_down": Command.DOWN,
    "p1_left": Command.LEFT,
    "p1_right": Command.RIGHT,
}
_NAMES = {
    symbol: name.lstrip("_")
    for name, symbol in vars(key).items()
    if (name.isupper() or name[1:].isdecimal())
    and not name.startswith(("MOD", "MOTION"))
    and isinstance(symbol, int)
} | {key.ENTER: "ENTER", key.NUM_ENTER: "ENTER"}


def key_name(symbol: int) -> str:
    """pyglet's name for it, or its number for a key of another keyboard layout."""
    name = _NAMES.get(symbol) or f"KEY_{symbol}"
    return NUMPAD_DIGITS.get(name, name)


def usable(keys: dict[str, str]) -> dict[str, str]:
    """A key for every action. One that does not exist, or that the window keeps, gives way to the default."""
    known = set(_NAMES.values()).difference(RESERVED_KEYS)
    return with_defaults({name: key for name, key in keys.items() if key in known or key.startswith("KEY_")})


def caption(name: str) -> str:
    """What to write on a key's cap."""
    number = name.removeprefix("KEY_")
    if number != name and number.isdecimal() and len(number) == 3 and 0xA0 < int(number) <= 0xFF:
        return chr(int(number)).upper()
    symbol = getattr(key, name, 0)
    return chr(symbol).upper() if 0x20 < symbol < 0x7F else name.replace("_", " ").title()
