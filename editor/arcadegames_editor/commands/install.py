from functools import partial
from pathlib import Path

import click

from arcadegames.files import home_folders
from arcadegames.games import GAMES
from arcadegames.packs import PackError, install_pack, installed_packs
from arcadegames.text import counted
from arcadegames_editor.console import InputProblem, say, say_findings, with_progress


@click.command()
@click.argument("file", metavar="FILE.zip|FOLDER", type=click.Path(exists=True, path_type=Path))
def install(file: Path) -> None:
    """Add a pack to the menu's Packs screen: a zip, or the folder that it was unpacked to.

    It takes the place of another version of the same pack, whose progress and zip are kept.
    """
    _, home = home_folders()
    try:
        pack, replaced = install_pack(file, home, GAMES, partial(with_progress, label="Installing"))
    except PackError as error:
        say_findings(error.findings, err=True)
        raise InputProblem(f"{file} was not installed, and nothing was changed") from error
    say_findings(pack.findings, err=True)
    by = f" by {pack.author}" if pack.author else ""
    instead = f", in place of {replaced.label}" if replaced else ""
    say(f"Installed {pack.label}{by} ({counted(len(pack.levels), 'level')}){instead}")
    if replaced:
        say(f"The one that it replaced is kept as {replaced.path}")
    if any(other.title == pack.title and other.path != pack.path for other in installed_packs(home)):
        say("Another pack has this title, and may be someone else's. Both stay, each with its own progress.")
    say("It is under Packs in the menu: arcadegames")
