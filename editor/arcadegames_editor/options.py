"""The options that several commands take."""

from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any

import click
from click.decorators import FC

from arcadegames.levels.level import Level
from arcadegames.limits import SEATS, SEED_DIGITS
from arcadegames.text import counted
from arcadegames_editor.console import UsageProblem, say

seats_option = click.option(
    "--seats",
    type=click.IntRange(1, SEATS),
    metavar="N",
    help="How many play, bots included.  [default: the fewest that the level takes]",
)


class Seed(click.types.IntParamType):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        if len(str(value)) > SEED_DIGITS:
            self.fail(f"a seed has at most {SEED_DIGITS:,} digits", param, ctx)
        seed: int = super().convert(value, param, ctx)
        return seed


seed_option = click.option(
    "--seed",
    type=Seed(),
    default=0,
    show_default=True,
    metavar="N",
    help="The same seed gives the same figures.",
)


def format_option(*forms: str) -> Callable[[FC], FC]:
    """The first is the default."""
    return click.option("--format", "form", type=click.Choice(forms), default=forms[0], show_default=True)


class NewFile(click.Path):
    """A file to write, whose name has this suffix."""

    def __init__(self, suffix: str) -> None:
        super().__init__(dir_okay=False, path_type=Path)
        self._suffix = suffix

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if Path(value).suffix.lower() != self._suffix:
            self.fail(f"the file's name must end in {self._suffix}", param, ctx)
        return super().convert(value, param, ctx)


def check_seats(levels: Collection[Level], seats: int | None) -> None:
    """Warns of the levels that cannot take this many seats, and raises if no level can."""
    if seats is None:
        return
    unfit = [level for level in levels if level.seats_for(seats) != seats]
    if not unfit:
        return
    if len(unfit) == len(levels):
        nearest = counted(unfit[0].seats_for(seats), "player")
        raise UsageProblem(f"{unfit[0].name} cannot be played by {seats}; the nearest is {nearest}")
    say(
        f"{counted(len(unfit), 'level')} cannot be played by {seats}, and will take the nearest number",
        err=True,
    )
