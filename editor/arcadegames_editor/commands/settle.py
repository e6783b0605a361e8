"""`arcadegames settle`, which lists and settles the clashes that a merge left in a file."""

import sys
from pathlib import Path

import click

from arcadegames.files import write_atomically
from arcadegames.text import as_argument, counted, printable
from arcadegames.tiled import MapError
from arcadegames_editor.console import InputProblem, UsageProblem, say, say_json
from arcadegames_editor.merging.state import Choice, Clash
from arcadegames_editor.options import format_option
from arcadegames_editor.settling import Merged, settle_file


@click.command()
@click.argument("path", metavar="MAP", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.argument("numbers", metavar="[CLASH]...", nargs=-1, type=click.IntRange(1))
@click.option("--keep", type=click.Choice(["mine", "theirs", "both"]), help="Whose work to keep.")
@format_option("text", "json")
def settle(path: Path, numbers: tuple[int, ...], keep: Choice | None, form: str) -> None:
    """List the clashes that a merge left in a map or a tileset, or settle them with --keep.

    CLASH is the number of one to settle; with none, all are settled. "Mine" is your own work, in a rebase
    too. The exit status is 1 if any that you asked to settle is left.
    """
    content = path.read_bytes()
    before = after = _settled(path, content, (), None)
    if unknown := set(numbers) - before.clashes.keys():
        raise UsageProblem(f"{path} has no clash {min(unknown)}")
    if keep:
        after = _settled(path, content, numbers, keep)
        if after.content != content:
            write_atomically(path, after.content)
    if form == "json":
        clashes = [
            {"number": number, "message": clash.message, "choices": _choices(clash)}
            for number, clash in after.clashes.items()
        ]
        say_json({"version": 1, "clashes": clashes})
    else:
        _say_clashes(path, len(before.clashes.keys() - after.clashes.keys()), after.clashes)
    if keep and after.clashes.keys() & (numbers or after.clashes):
        sys.exit(1)


def _choices(clash: Clash) -> list[Choice]:
    return ["mine", "theirs", "both"] if clash.shown == "both" else ["mine", "theirs"]


def _settled(path: Path, content: bytes, numbers: tuple[int, ...], keep: Choice | None) -> Merged:
    def choose(number: int, clash: Clash) -> Choice | None:
        return keep if keep in _choices(clash) and (number in numbers or not numbers) else None

    try:
        return settle_file(content, path.parent, choose)
    except MapError as error:
        raise InputProblem(f"{path} cannot be settled: {error}") from None


def _say_clashes(path: Path, settled: int, left: dict[int, Clash]) -> None:
    if settled:
        say(f"Settled {counted(settled, 'clash', 'clashes')}.")
    for number, clash in left.items():
        say(printable(f"clash {number}: {clash.message} [{'|'.join(_choices(clash))}]"))
    if left:
        example = f"arcadegames settle {as_argument(path)} {min(left)} --keep mine"
        say(printable(f"Settle one by its number, or leave that out to settle all: {example}"))
    elif settled:
        say(printable(f"Validate it, and then tell git: git add {as_argument(path)}"))
    else:
        say(printable(f"{path} has no clashes."))
