from pathlib import Path

import click

from arcadegames.engine.text import counted, printable
from arcadegames.engine.workspace import PROJECT
from arcadegames.games import GAMES
from arcadegames_editor.console import as_argument, say
from arcadegames_editor.workspace.layout import make_workspace


@click.command()
@click.argument("folder", type=click.Path(path_type=Path))
def init(folder: Path) -> None:
    """Make a designer's workspace: the Tiled project, the example levels and their art.

    FOLDER may already exist. No file in it is replaced.
    """
    added = make_workspace(folder)
    say(
        printable(
            f"Added {counted(added, 'file')} to {folder}" if added else f"{folder} is already a workspace"
        )
    )
    say(printable(f"Open {folder / PROJECT} in Tiled, and start a level with:"))
    say(printable(f"  arcadegames new {GAMES[-1].name} {as_argument(folder / 'maps/my-levels/first.tmx')}"))
