"""`arcadegames diff`, which says what changed in levels."""

import sys
import tempfile
from pathlib import Path

import click

from arcadegames_editor.diffing import reviewing
from arcadegames_editor.diffing.output import FORMATS
from arcadegames_editor.options import format_option, seed_option
from arcadegames_editor.parallel import jobs_option


@click.command()
@click.argument("paths", metavar="[PATH | OLD NEW]", nargs=-1, type=click.Path(path_type=Path))
@click.option(
    "--against", metavar="REVISION", help="The git revision that PATH is compared with.  [default: HEAD]"
)
@click.option(
    "--rounds", type=click.IntRange(1, 100_000), metavar="N", help="Have bots play each side N times."
)
@seed_option
@click.option(
    "--output",
    "-o",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Draw each changed level here, before and after.",
)
@format_option(*FORMATS)
@click.option("--exit-code", is_flag=True, help="Exit with 1 if anything changed.")
@jobs_option
def diff(
    paths: tuple[Path, ...],
    against: str | None,
    rounds: int | None,
    seed: int,
    output: Path | None,
    form: str,
    exit_code: bool,
    jobs: int | None,
) -> None:
    """Say what changed in levels, and what that did to their verdict and balance.

    PATH is a map or a folder in a git repository: ./maps by default, or else this folder.
    OLD and NEW are two maps, or two folders or zips.
    """
    if len(paths) > 2 or (len(paths) == 2 and against is not None):
        raise click.UsageError("give one PATH to compare with a revision, or OLD and NEW with no --against")
    with tempfile.TemporaryDirectory() as scratch:
        if len(paths) == 2:
            comparison = reviewing.between(*paths)
        else:
            path = paths[0] if paths else Path("maps" if Path("maps").is_dir() else ".")
            comparison = reviewing.since(against or "HEAD", path, Path(scratch))
        if rounds:
            reviewing.add_balance(comparison, rounds, seed, jobs)
        FORMATS[form](comparison, rounds or 0)
        if output:
            reviewing.draw(comparison, output)
    sys.exit(1 if exit_code and (comparison.levels or comparison.packs) else 0)
