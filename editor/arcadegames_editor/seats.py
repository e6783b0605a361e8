"""The `--seats` option of `play` and `playtest`."""

from collections.abc import Collection

import click

from arcadegames.levels.level import Level
from arcadegames.limits import SEATS
from arcadegames.text import counted
from arcadegames_editor.console import UsageProblem, say

seats_option = click.option(
    "--seats",
    type=click.IntRange(1, SEATS),
    metavar="N",
    help="How many play, bots included.  [default: the fewest that the level takes]",
)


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
