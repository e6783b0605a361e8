"""Writing to the terminal. Text from a map passes through `printable` on its way."""

import errno
import json
import os
import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

import click

from arcadegames.engine.findings import Finding, Severity
from arcadegames.text import printable

T = TypeVar("T")
PIPE_CLOSED = 141
"""The exit status that a shell gives a program whose reader has gone."""
COLORS = {Severity.ERROR: "red", Severity.WARNING: "yellow", Severity.NOTE: "blue"}


class InputProblem(click.ClickException):
    """A map or replay is at fault."""

    def format_message(self) -> str:
        return _safe_for_github(printable(self.message))


class UsageProblem(InputProblem):
    """The command cannot do its job here, whatever the maps are like."""

    exit_code = 2


def say(text: str = "", *, err: bool = False) -> None:
    """Writes one line, without anything in it that could steer the terminal."""
    say_styled(printable(text), err=err)


def say_styled(text: str, *, err: bool = False) -> None:
    """Writes lines that may have colours. The caller has made any text from a map `printable`."""
    say_verbatim("\n".join(map(_safe_for_github, text.split("\n"))), err=err)


def say_json(document: object) -> None:
    say_verbatim(json.dumps(document, indent=2).replace("##[", "#\\u0023["))


def say_verbatim(text: str, *, err: bool = False) -> None:
    """Writes text that the caller has already made safe."""
    try:
        click.echo(text, err=err, color=False if os.environ.get("NO_COLOR") else None)
    except OSError as error:
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # Windows gives EINVAL for a closed pipe.
            raise
        # Python flushes the stream again as it exits, and would complain of the closed pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), (sys.stderr if err else sys.stdout).fileno())
        sys.exit(PIPE_CLOSED)


def _safe_for_github(line: str) -> str:
    """GitHub obeys `::` at the start of a line, where only a file's name can put it, and `##[` anywhere."""
    line = line.replace("##[", "## [")
    return f"./{line}" if click.unstyle(line).lstrip().startswith("::") else line


def say_findings(findings: Iterable[Finding], *, err: bool = False) -> None:
    for finding in findings:
        label = click.style(f"{finding.severity}[{finding.rule}]", fg=COLORS[finding.severity], bold=True)
        place = click.style(printable(finding.place), bold=True)
        say_styled(f"{place}: {label}: {printable(finding.message)}", err=err)
        say_styled(f"  {click.style('help', fg='cyan')}: {printable(finding.help)}", err=err)


def with_progress(results: Iterable[T], length: int, label: str) -> Iterator[T]:
    hidden = length < 2 or not (sys.stderr and sys.stderr.isatty())
    with click.progressbar(results, length, label, hidden=hidden, file=sys.stderr) as bar:
        yield from bar
