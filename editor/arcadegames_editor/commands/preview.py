import contextlib
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import click

from arcadegames.drawing.images import png
from arcadegames.engine.findings import errors
from arcadegames.files import refuse_inputs, write_atomically
from arcadegames.text import counted
from arcadegames_editor.console import say, say_findings
from arcadegames_editor.parallel import jobs_option, spread
from arcadegames_editor.previews.contact_sheet import contact_sheet
from arcadegames_editor.previews.tasks import Task, draw_task
from arcadegames_editor.selection import exclude_option, paths_argument, select_maps

OTHER_PICTURES = {".bmp", ".gif", ".jpeg", ".jpg", ".pdf", ".svg", ".tif", ".tiff", ".webp"}


def _is_picture(output: Path) -> bool:
    return output.suffix.lower() == ".png" and not output.is_dir()


def _png_or_folder(_context: click.Context, _option: click.Parameter, output: Path) -> Path:
    if output.is_dir() or _is_picture(output):
        return output
    if output.exists() or output.suffix.lower() in OTHER_PICTURES:
        raise click.BadParameter("give a file whose name ends in .png, or a folder")
    return output


@contextlib.contextmanager
def _temporary_folder(output: Path) -> Iterator[Path]:
    """The folder's name would mean nothing to the user, so an error in it names the output instead."""
    with tempfile.TemporaryDirectory() as folder:
        try:
            yield Path(folder)
        except OSError as error:
            if str(error.filename).startswith(folder):
                error.filename = str(output)
            raise


@click.command()
@paths_argument
@click.option(
    "--output",
    "-o",
    type=click.Path(path_type=Path),
    default="preview.png",
    show_default=True,
    callback=_png_or_folder,
    metavar="FILE.png|FOLDER",
    help="In a file, several maps make a contact sheet. In a folder, each gets a picture.",
)
@click.option("--plain", is_flag=True, help="The art alone, at the map's size, for any orthogonal Tiled map.")
@click.option("--overlay", is_flag=True, help="The analysis alone: see-through, at the map's size.")
@exclude_option
@jobs_option
def preview(
    paths: tuple[Path, ...],
    output: Path,
    plain: bool,
    overlay: bool,
    exclude: tuple[str, ...],
    jobs: int | None,
) -> None:
    """Draw maps, with what Tiled cannot show: paths, arcs, charts and findings."""
    names = select_maps(paths, exclude)
    as_sheet = _is_picture(output) and len(names) > 1
    if overlay and (plain or as_sheet):
        raise click.UsageError("--overlay makes one picture for each map, and does not go with --plain")
    # Nothing goes to the output until every map is read, since it might overwrite an image that one uses.
    with _temporary_folder(output) as folder:
        tasks = [Task(path, folder / f"{n}.png", plain, as_sheet, overlay) for n, path in enumerate(names)]
        results = spread("Drawing", draw_task, tasks, jobs)
        findings = list(dict.fromkeys(finding for each in results for finding in each.findings))
        say_findings(findings)
        drawn = {name: each.file for name, each in zip(names.values(), results, strict=True) if each.file}
        if as_sheet:
            pictures = {output: folder / "sheet.png"}
            write_atomically(pictures[output], png(contact_sheet(list(drawn.values()))))
        elif _is_picture(output):
            pictures = {output: results[0].file} if results[0].file else {}
        else:
            pictures = {output / f"{name}.png": file for name, file in drawn.items()}
        refuse_inputs(pictures, (file for each in results for file in each.uses))
        for target, picture in pictures.items():
            write_atomically(target, picture.read_bytes())
    what = f"a contact sheet of {len(names):,} maps" if as_sheet else counted(len(pictures), "picture")
    say(f"Wrote {what} to {output}" if pictures else "Wrote no picture")
    sys.exit(1 if errors(findings) else 0)
