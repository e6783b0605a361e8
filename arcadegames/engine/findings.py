"""Checks, and what they find."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple

from arcadegames.engine.recording import Recording, record
from arcadegames.engine.round import TICK, Round


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    NOTE = "note"


@dataclass(frozen=True)
class Check:
    """One kind of finding. The command line calls these rules."""

    name: str
    severity: Severity
    summary: str
    example: str
    remedy: str
    since: int = 1
    """The first version of its game's rules that has it. An older replay is not held to it."""
    stops_play: bool = False
    """A map that has it does not load."""
    can_be_allowed: bool = True
    """A map can name it in its `allow` property."""
    depends_on_play: bool = False
    """A finding of it is an error, whatever `severity` says, where a player would meet it."""


def error(name: str, summary: str, example: str, remedy: str, *, since: int = 1) -> Check:
    """A mistake with which the map cannot be played."""
    return Check(name, Severity.ERROR, summary, example, remedy, since, stops_play=True, can_be_allowed=False)


def flaw(name: str, summary: str, example: str, remedy: str, *, can_be_allowed: bool = True) -> Check:
    """An error that fails `validate` and `pack`, though the map still loads and plays."""
    return Check(name, Severity.ERROR, summary, example, remedy, can_be_allowed=can_be_allowed)


def warning(name: str, summary: str, example: str, remedy: str) -> Check:
    return Check(name, Severity.WARNING, summary, example, remedy)


def note(name: str, summary: str, example: str, remedy: str) -> Check:
    """Advice, which fails nothing."""
    return Check(name, Severity.NOTE, summary, example, remedy)


def difference(name: str, summary: str, example: str, remedy: str) -> Check:
    """A way in which play differs from the map: a note, or a flaw if its finding is `met_in_play`."""
    return Check(name, Severity.NOTE, summary, example, remedy, depends_on_play=True)


class Source(NamedTuple):
    """Where something is written."""

    file: Path
    line: int


@dataclass(frozen=True)
class Finding:
    """One fault in a level: where it is, and what to do."""

    check: Check
    message: str
    help: str
    file: Path | None = None
    line: int | None = None
    object_id: int | None = None
    x: float | None = None
    y: float | None = None
    second: float | None = None
    failure: Recording | None = field(default=None, compare=False, repr=False)
    """A round in which it can be seen."""
    replay: Path | None = None
    """Where that round was saved."""
    is_met_in_play: bool = False

    def met_in_play(self, is_met: bool = True) -> "Finding":
        """This finding of a `difference`, marked with whether a player would meet it."""
        return replace(self, is_met_in_play=is_met)

    def shown_in(
        self, round_: Round[Any], *, tick: int | None = None, at: tuple[float, float] | None = None
    ) -> "Finding":
        """This finding with a round that shows it: on `tick` or else at its end, and at this place."""
        second = round((round_.tick if tick is None else tick) * TICK, 2)
        x, y = at or (self.x, self.y)
        return replace(self, failure=record(round_), second=second, x=x, y=y)

    @property
    def source(self) -> Source:
        return Source(self.file or Path(), self.line or 1)

    @property
    def rule(self) -> str:
        return self.check.name

    @property
    def severity(self) -> Severity:
        if self.check.depends_on_play and self.is_met_in_play:
            return Severity.ERROR
        return self.check.severity

    def __str__(self) -> str:
        return f"{self.place}: {self.severity}[{self.rule}]: {self.message}"

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}" if self.file else "level"


def errors(findings: Iterable[Finding]) -> list[Finding]:
    return [finding for finding in findings if finding.severity is Severity.ERROR]


def fatal(findings: Iterable[Finding]) -> list[Finding]:
    """The errors that keep a map from loading."""
    return [finding for finding in findings if finding.check.stops_play]
