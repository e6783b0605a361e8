import sys
from pathlib import Path

import click

from arcadegames.engine.findings import Severity
from arcadegames_editor.commands.rules import check_named
from arcadegames_editor.console import say
from arcadegames_editor.options import format_option
from arcadegames_editor.parallel import jobs_option
from arcadegames_editor.reports import FORMATS
from arcadegames_editor.selection import exclude_option, paths_argument, select
from arcadegames_editor.validation import validate_all


@click.command()
@paths_argument
@format_option(*FORMATS)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--deny", multiple=True, metavar="NAME", help="Fail on this note or warning. May be repeated.")
@exclude_option
@click.option(
    "--proofs",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Save each winning round here, and each round that shows a failure.",
)
@jobs_option
def validate(
    paths: tuple[Path, ...],
    form: str,
    strict: bool,
    deny: tuple[str, ...],
    exclude: tuple[str, ...],
    proofs: Path | None,
    jobs: int | None,
) -> None:
    """Check maps, folders or zipped packs, and prove that each level can be won."""
    denied = {check_named(name) for name in deny}
    report = validate_all(select(paths, exclude), proofs, jobs)
    FORMATS[form](report)
    found = {finding.check for finding in report.findings}
    if found & denied:
        say(f"Denied: {', '.join(sorted(check.name for check in found & denied))}", err=True)
    failing = (Severity.ERROR, Severity.WARNING) if strict else (Severity.ERROR,)
    sys.exit(1 if any(each.severity in failing or each.check in denied for each in report.findings) else 0)
