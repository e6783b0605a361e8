from pathlib import Path

import click

from arcadegames.games import GAMES
from arcadegames.levels.workspace import PROJECT, find_workspace, is_stale
from arcadegames.text import as_argument, counted
from arcadegames_editor.console import say
from arcadegames_editor.workspace.bundles import note_bundle
from arcadegames_editor.workspace.driver import by_hand, set_up_driver
from arcadegames_editor.workspace.update import make_workspace, update_workspace


@click.command()
@click.argument("folder", required=False, type=click.Path(path_type=Path))
@click.option(
    "--update", is_flag=True, help="Bring a workspace up to date; by default the one that you are in."
)
@click.option("--no-examples", is_flag=True, help="Leave out the example levels.")
def init(folder: Path | None, update: bool, no_examples: bool) -> None:
    """Make a designer's workspace: the Tiled project, the example levels and their art.

    FOLDER may already exist. Nothing that you have made or edited is replaced. In a git repository, this also
    sets up the merging of maps, so run it with --update in each new clone.
    """
    if update:
        folder = folder or find_workspace(Path(PROJECT.name)) or Path()
        _update(folder, examples=not no_examples)
    elif folder:
        _make(folder, examples=not no_examples)
    else:
        raise click.UsageError("Missing argument 'FOLDER'.")
    note_bundle(folder)
    if set_up_driver(folder):
        say("git now merges maps with arcadegames in this clone.")
    else:
        say("Once it is in a git repository, have git merge its maps with:")
        say(f"  {by_hand()}")


def _make(folder: Path, *, examples: bool) -> None:
    added = make_workspace(folder, examples=examples)
    if added:
        say(f"Added {counted(added, 'file')} to {folder}")
    else:
        say(f"{folder} is already a workspace")
    if is_stale(folder):
        say(f"It is from another version. Run: arcadegames init --update {as_argument(folder)}")
    say(f"Open {folder / PROJECT} in Tiled, and start a level with:")
    say(f"  arcadegames new {GAMES[-1].name} {as_argument(folder / 'maps/my-levels/first.tmx')}")


def _update(folder: Path, *, examples: bool) -> None:
    update = update_workspace(folder, examples=examples)
    if update.files_written:
        done = f"added {counted(len(update.added), 'file')}, and replaced {len(update.replaced)} unedited"
        say(f"Updated {folder}: {done}")
    else:
        say(f"{folder} is up to date")
    for name in update.combined:
        say(f"Added the new classes to {name}, beside your own")
    for name, reason in update.left.items():
        say(f"Left {name} as it was: {reason}")
    if update.left:
        say("To take the new version of such a file, move yours away and run this again.")
    if PROJECT.as_posix() in update.replaced + update.combined:
        say("If Tiled has the project open, close it and open it again.")
