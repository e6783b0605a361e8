import sys
from pathlib import Path

import click

from arcadegames.engine.findings import errors
from arcadegames_editor.console import with_progress
from arcadegames_editor.parallel import jobs_option, spread
from arcadegames_editor.reports import FORMATS
from arcadegames_editor.selection import paths_argument, select_maps
from arcadegames_editor.validation import validate_map


@click.command()
@paths_argument
@click.option("--format", "form", type=click.Choice(list(FORMATS)), default="text", show_default=True)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option(
    "--exclude", multiple=True, metavar="GLOB", help="Leave out matching files and folders. May be repeated."
)
@click.option(
    "--proofs",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Save each winning replay here.",
)
@jobs_option
def validate(
    paths: tuple[Path, ...],
    form: str,
    strict: bool,
    exclude: tuple[str, ...],
    proofs: Path | None,
    jobs: int | None,
) -> None:
    """Check maps, and prove that each can be won."""
    tasks = [
        (path, proofs and proofs / f"{name}.replay") for path, name in select_maps(paths, exclude).items()
    ]
    reports = list(with_progress(spread(validate_map, tasks, jobs), len(tasks), "Validating"))
    FORMATS[form](reports)
    findings = [finding for report in reports for finding in report.findings]
    sys.exit(1 if (findings if strict else errors(findings)) else 0)
