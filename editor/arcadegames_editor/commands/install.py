from pathlib import Path

import click

from arcadegames.games import GAMES
from arcadegames.packs import PackError, install_pack
from arcadegames.text import counted, printable
from arcadegames_editor.console import InputProblem, say, say_findings


@click.command()
@click.argument("file", metavar="FILE.zip", type=click.Path(exists=True, path_type=Path))
def install(file: Path) -> None:
    """Add a pack to the menu's Packs screen. It replaces any other version, and keeps the progress."""
    from arcadegames.app.storage.saves import home_folders

    _, home = home_folders()
    try:
        pack, replaced = install_pack(file, home, GAMES)
    except PackError as error:
        say_findings(error.findings, err=True)
        raise InputProblem(f"{file} was not installed, and nothing was changed") from error
    by = f" by {pack.author}" if pack.author else ""
    instead = f", in place of {replaced.label}" if replaced else ""
    say(printable(f"Installed {pack.label}{by} ({counted(len(pack.levels), 'level')}){instead}"))
    say("It is under Packs in the menu: arcadegames")
