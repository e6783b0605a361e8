"""Writing to the terminal. Text from a map passes through `printable` on its way."""

import os
import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

import click

from arcadegames.engine.findings import Finding, Severity
from arcadegames.engine.text import printable

T = TypeVar("T")
COLORS = {Severity.ERROR: "red", Severity.WARNING: "yellow", Severity.NOTE: "blue"}


class InputProblem(click.ClickException):
    """A map or replay is at fault."""

    def format_message(self) -> str:
        return printable(self.message)


class UsageProblem(InputProblem):
    """The command cannot do its job here, whatever the maps are like."""

    exit_code = 2


def say(text: str = "", *, err: bool = False) -> None:
    click.echo(text, err=err, color=False if os.environ.get("NO_COLOR") else None)


def say_findings(findings: Iterable[Finding], *, err: bool = False) -> None:
    for finding in findings:
        label = click.style(f"{finding.severity}[{finding.rule}]", fg=COLORS[finding.severity], bold=True)
        say(
            f"{click.style(printable(finding.place), bold=True)}: {label}: {printable(finding.message)}",
            err=err,
        )
        say(f"  {click.style('help', fg='cyan')}: {printable(finding.help)}", err=err)


def with_progress(results: Iterable[T], length: int, label: str) -> Iterator[T]:
    hidden = length < 2 or not (sys.stderr and sys.stderr.isatty())
    with click.progressbar(results, length, label, hidden=hidden, file=sys.stderr) as bar:
        yield from bar
