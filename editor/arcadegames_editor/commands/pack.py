from collections.abc import Sequence
from pathlib import Path

import click

from arcadegames.engine.findings import Finding, errors
from arcadegames.files import refuse_inputs, write_atomically
from arcadegames.games import GAMES
from arcadegames.levels.checks import BAD_MUSIC, STALE_REPLAY
from arcadegames.levels.loading import Loaded
from arcadegames.packs import PACK_FILE, PackError, load_pack, read_pack, zip_pack
from arcadegames.text import as_argument, counted, printable
from arcadegames.verdicts.own_win import own_win_path
from arcadegames_editor.console import InputProblem, UsageProblem, say, say_findings
from arcadegames_editor.parallel import jobs_option
from arcadegames_editor.selection import Selection
from arcadegames_editor.validation import MapReport, unlisted_note, validate_all


def _zip_name(_context: click.Context, _option: click.Parameter, path: Path | None) -> Path | None:
    if path and path.suffix.lower() != ".zip":
        raise click.BadParameter("the file's name must end in .zip")
    return path


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option(
    "--output",
    "-o",
    type=click.Path(dir_okay=False, path_type=Path),
    callback=_zip_name,
    metavar="FILE.zip",
    help="Where to write it.  [default: the folder's name, here]",
)
@jobs_option
def pack(folder: Path, output: Path | None, jobs: int | None) -> None:
    """Validate a folder of levels, and zip it with the files that they use, to give to a friend."""
    from arcadegames.drawing.images import png
    from arcadegames.packs.cover import cover

    output = output or Path(f"{folder.resolve().name or 'pack'}.zip")
    found = read_pack(folder)
    if not (found.levels or errors(found.findings)):
        raise UsageProblem(f"found no maps in {folder}")
    report = validate_all(Selection(dict.fromkeys(found.levels, ""), [found], {}), None, jobs)
    maps = load_pack(found, GAMES)
    say_findings([*report.findings, *(unlisted_note(path, found) for path in found.unlisted)])
    if errors(report.findings):
        raise _not_written(report.findings)
    files = [file for each, verdict in zip(maps, report.maps, strict=True) for file in _used(each, verdict)]
    refuse_inputs([output], files)
    try:
        zipped = zip_pack(found, files, png(cover(found, maps)), GAMES)
    except PackError as error:
        say_findings(error.findings)
        raise _not_written(error.findings) from error
    write_atomically(output, zipped)
    size = f"{counted(len(maps), 'level')}, {len(zipped) / 2**20:.1f} MB"
    say(printable(f"Wrote {output}: {found.label}, {size}, id {found.id}"))
    if not found.author:
        say(printable(f"Give it a title and an author in {folder / PACK_FILE}, to tell it from namesakes."))
    say(printable(f"A friend adds it with: arcadegames install {as_argument(Path(output.name))}"))


def _not_written(findings: Sequence[Finding]) -> InputProblem:
    return InputProblem(f"the pack has {counted(len(errors(findings)), 'error')}, so no zip was written")


def _used(loaded: Loaded, verdict: MapReport) -> list[Path]:
    """The map, what it draws and plays, and the designer's own win."""
    found = {finding.check for finding in verdict.findings}
    files = {*loaded.level.files} if loaded.level else set()
    if loaded.level and BAD_MUSIC in found:
        files -= {loaded.level.music}
    if STALE_REPLAY not in found:
        files.add(own_win_path(loaded.path))
    return [file for file in files if file.is_file()]
