from pathlib import Path

import click

from arcadegames.drawing.images import png
from arcadegames.files import refuse_inputs, write_atomically
from arcadegames.games import GAMES
from arcadegames.levels.workspace import find_workspace
from arcadegames.packs import PACK_FILE, Pack, bundled_packs, packs_in, read_pack, zip_pack
from arcadegames.packs.identity import is_lasting
from arcadegames.text import as_argument, counted, quoted
from arcadegames.tiled import absolute
from arcadegames_editor.console import InputProblem, say
from arcadegames_editor.options import NewFile
from arcadegames_editor.packing import cover_of, files_of, keep_id, refusing, validate_pack, with_lasting_id
from arcadegames_editor.parallel import jobs_option


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option(
    "--output",
    "-o",
    type=NewFile(".zip"),
    metavar="FILE.zip",
    help="Where to write it.  [default: the folder's name, here]",
)
@jobs_option
def pack(folder: Path, output: Path | None, jobs: int | None) -> None:
    """Validate a folder of levels, and zip it with the files that they use, to give to a friend.

    The first time, this writes an id into the folder's pack.toml, by which the game knows later versions.
    """
    output = output or Path(f"{folder.resolve().name or 'pack'}.zip")
    found = read_pack(folder)
    _refuse_copied_id(found)
    files = files_of(validate_pack(found, jobs, "zip"))
    refuse_inputs([output], files)
    packed = with_lasting_id(found)
    with refusing("zip"):
        zipped = zip_pack(packed, files, png(cover_of(found)), GAMES)
    keep_id(found, packed)
    write_atomically(output, zipped)
    size = f"{counted(len(found.levels), 'level')}, {len(zipped) / 2**20:.1f} MB"
    say(f"Wrote {output}: {found.label}, {size}, id {packed.id}")
    _advise_on_author(found)
    say(f"A friend adds it with: arcadegames install {as_argument(Path(output.name))}")


def _refuse_copied_id(found: Pack) -> None:
    """Two packs with one lasting id would replace each other on their players' computers."""
    workspace = find_workspace(found.folder / PACK_FILE)
    if not (workspace and is_lasting(found.id)):
        return
    for other in packs_in(workspace):
        if other.id == found.id and not other.folder.samefile(found.folder):
            raise InputProblem(
                f"{absolute(found.folder)} and {other.folder} have the same id, so no zip was written; "
                f"delete the id line from the {PACK_FILE} of the one that is a copy"
            )


def _advise_on_author(found: Pack) -> None:
    pack_file = found.file or found.folder / PACK_FILE
    copied = next((each for each in bundled_packs() if each.author == found.author), None)
    if not found.author:
        say(f"Add a title and an author to {pack_file}, so that players can tell it from namesakes.")
    elif copied and not found.is_bundled:
        say(f"It has the author of {quoted(copied.title)}. Put your own name in {pack_file}.")
