from pathlib import Path

import click

from arcadegames.engine.text import as_argument, key, nearest, one_of, printable, quoted
from arcadegames.engine.workspace import find_workspace
from arcadegames.games import GAMES
from arcadegames_editor.console import UsageProblem, say
from arcadegames_editor.workspace.starter import starter

NAMES = [game.name for game in GAMES]


@click.command(epilog=f"GAME is {one_of(NAMES)}.")
@click.argument("name", metavar="GAME")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def new(name: str, file: Path) -> None:
    """Write a starter level that validates and plays.

    FILE ends in .tmx. Inside a workspace, the level uses its tilesets and templates.
    """
    from arcadegames_editor.workspace.layout import create_file

    game = next((game for game in GAMES if key(game.name) == key(name)), None)
    if game is None:
        meant = nearest(name, NAMES)
        advice = f"did you mean {quoted(meant)}?" if meant else f"use {one_of(NAMES)}"
        raise UsageProblem(f"there is no game called {quoted(name)}; {advice}")
    if file.suffix.lower() != ".tmx":
        raise UsageProblem(
            f"{quoted(file.name)} does not end in .tmx, which is the format that new writes; "
            "for JSON, open the .tmx in Tiled and use File > Save As"
        )
    workspace = find_workspace(file)
    create_file(file, starter(game, file, workspace).encode())
    say(printable(f"Wrote {file}"))
    if workspace is None:
        say("It is in no workspace, so it has objects alone. For art and templates: arcadegames init FOLDER")
    say("Open it in Tiled, and play it with:")
    say(printable(f"  arcadegames play {as_argument(file)} --watch"))
