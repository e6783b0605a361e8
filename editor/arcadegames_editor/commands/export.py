from dataclasses import replace
from pathlib import Path

import click

from arcadegames.drawing.images import png
from arcadegames.files import find_maps
from arcadegames.games import GAMES
from arcadegames.levels.loading import load
from arcadegames.packs import Pack, check_pack, find_pack, read_pack, zip_pack
from arcadegames.packs.identity import derived_id
from arcadegames.packs.zipping import zip_of
from arcadegames.text import printable
from arcadegames.tiled import is_folder, is_zip, read_bytes
from arcadegames_editor.console import say
from arcadegames_editor.packing import cover_of, files_of, keep_id, refusing, validate_pack, with_lasting_id
from arcadegames_editor.parallel import jobs_option
from arcadegames_editor.website.making import find_runtime, make_site
from arcadegames_editor.website.output import refuse_foreign, serve_site, write_site


@click.command()
@click.argument(
    "target", metavar="[FOLDER|PACK.zip|MAP]", required=False, type=click.Path(exists=True, path_type=Path)
)
@click.option(
    "--output",
    "-o",
    type=click.Path(path_type=Path),
    default="site",
    show_default=True,
    metavar="FOLDER|FILE.zip",
    help="Where to write it. A zip is ready for itch.io.",
)
@click.option("--serve", is_flag=True, help="Then serve it, to this computer only, until Ctrl+C.")
@jobs_option
def export(target: Path | None, output: Path, serve: bool, jobs: int | None) -> None:
    """Validate levels, and make a website on which they are played. With none, it has the bundled games."""
    runtime = find_runtime()
    refuse_foreign(output)
    with refusing("site"):
        if target:
            pack = read_pack(target) if is_folder(target) else _pack_of_one(target)
            zipped = _validated_zip(pack, jobs, is_whole=is_folder(target))
        else:
            pack, zipped = _bundled_games(), None
        site = make_site(runtime, pack, cover_of(pack), zipped)
    write_site(site, output)
    say(printable(f"Wrote {output}: {pack.label}, {sum(map(len, site.values())) / 2**20:.1f} MB"))
    if serve:
        serve_site(site)


def _pack_of_one(path: Path) -> Pack:
    """A map on its own. It keeps the author and the licence of any pack that it lies in."""
    level = load(path, GAMES).level
    title = printable(level.name if level else path.stem)
    pack = Pack(path=path.parent, folder=path.parent, id=derived_id(title, ""), title=title, levels=(path,))
    if folder := find_pack(path):
        whole = read_pack(folder)
        return replace(pack, author=whole.author, license=whole.license)
    return pack


def _bundled_games() -> Pack:
    """What the page says of them. Its cover shows the first level of each."""
    levels = tuple(find_maps(game.level.assets.levels)[0] for game in GAMES)
    titles = ", ".join(game.title for game in GAMES)
    return Pack(
        path=Path(), folder=Path(), id="games", title="arcadegames", description=titles, levels=levels
    )


def _validated_zip(pack: Pack, jobs: int | None, *, is_whole: bool) -> bytes:
    if is_zip(pack.path):
        check_pack(pack, GAMES)
    files = files_of(validate_pack(pack, jobs, "site"))
    if is_zip(pack.path):  # It may hold private files, or LZMA, which the browser's Python cannot unpack.
        files |= {file: read_bytes(file) for file in (pack.file, pack.cover) if file}
        return zip_of({file.relative_to(pack.path).as_posix(): data for file, data in files.items()})
    # With neither an author nor a lasting id, any edit would make it another pack, with no progress.
    packed = with_lasting_id(pack) if is_whole and not pack.author else pack
    zipped = zip_pack(packed, files, png(cover_of(pack)), GAMES)
    keep_id(pack, packed)
    return zipped
