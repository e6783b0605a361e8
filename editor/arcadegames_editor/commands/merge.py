import sys
from pathlib import Path

import click

from arcadegames.files import write_atomically
from arcadegames.text import counted, printable
from arcadegames_editor.console import InputProblem, say

VERSION = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command()
@click.argument("base", type=VERSION)
@click.argument("ours", type=VERSION)
@click.argument("theirs", type=VERSION)
@click.argument("path", type=click.Path(readable=False, path_type=Path), required=False)
def merge(base: Path, ours: Path, theirs: Path, path: Path | None) -> None:
    """Merge two versions of a map into OURS, as git's merge driver.

    BASE is the version that both began from. PATH is where the map belongs, if OURS is a temporary file.
    A clash is left between conflict markers, and the exit status is then 1.
    """
    from arcadegames_editor.merging import UnreadableError, merge_maps  # Other commands start without it.

    path = path or ours
    try:
        merged = merge_maps(base.read_bytes(), ours.read_bytes(), theirs.read_bytes(), path.parent)
    except UnreadableError as error:
        raise InputProblem(f"{path}: {error}. Nothing was merged: the map holds ours alone.") from None
    write_atomically(ours, merged.content)
    for label, messages in (("note", merged.notes), ("clash", merged.clashes)):
        for message in messages:
            say(printable(f"{path}: {label}: {message}"), err=True)
    if merged.clashes:
        count = counted(len(merged.clashes), "clash", "clashes")
        advice = "In a text editor, keep one side of each conflict and delete the marker lines."
        say(printable(f"{path}: merged but for {count}. {advice}"), err=True)
        sys.exit(1)
