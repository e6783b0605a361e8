"""The legend for an action: its keys as they are now bound, and its button on a pad."""

from collections.abc import Sequence

from arcadegames.app.devices.controls import Hands, seat_action
from arcadegames.app.window import GameWindow
from arcadegames.ui.legend import PadButton, Prompt

PAD_BUTTONS = {"throw": PadButton.A, "pause": PadButton.START, "restart": PadButton.Y}
"""The pad button for the last word of an action's name. Every other action is on the stick."""
BACK = Prompt("Back", ["Esc"], [PadButton.B])


def prompt(
    window: GameWindow, what: str, actions: Sequence[str], seats: Sequence[Hands | None] = ()
) -> Prompt:
    """The keys and pad buttons that do something. An empty name among the actions leaves a gap."""
    keys = [name and window.caption(window.keys[seat_action(name, seats)]) for name in actions]
    buttons = (PAD_BUTTONS.get(name.rpartition("_")[2], PadButton.STICK) for name in actions if name)
    return Prompt(what, keys, list(dict.fromkeys(buttons)))
