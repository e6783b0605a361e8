"""The legend for an action: its keys as they are now bound, and its button on a pad."""

from collections.abc import Sequence

from arcadegames.app.devices.controls import action
from arcadegames.app.window import GameWindow
from arcadegames.engine.inputs import Input
from arcadegames.ui.legend import PadButton, Prompt

PAD_BUTTONS = {"throw": PadButton.A, "pause": PadButton.START, "restart": PadButton.Y}
"""The pad button for the last word of an action's name. Every other action is on the stick."""
BACK = Prompt("Back", ["Esc"], [PadButton.B])


def prompt(window: GameWindow, what: str, actions: Sequence[str]) -> Prompt:
    """The keys and pad buttons that do something."""
    buttons = (PAD_BUTTONS.get(name.rpartition("_")[2], PadButton.STICK) for name in actions)
    return Prompt(what, [window.caption(window.keys[name]) for name in actions], list(dict.fromkeys(buttons)))


def actions_of(key_set: int, inputs: Input) -> list[str]:
    """The actions by which a set of keys gives these inputs, in the order of W, A, S, D and F."""
    order = Input.UP, Input.LEFT, Input.DOWN, Input.RIGHT, Input.THROW
    return [action(key_set, each) for each in order if each in inputs]
