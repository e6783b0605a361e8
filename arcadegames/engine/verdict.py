"""What a search for a win gives back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from arcadegames.engine.findings import Finding
from arcadegames.engine.round import Metric, Round


@dataclass(frozen=True)
class Proof:
    """A round that the game's own rules let someone win."""

    summary: str
    round: Round[Any]
    metrics: Mapping[Metric, float] = field(default_factory=dict)
    allowed_errors: tuple[str, ...] = ()
    """The names of the errors that the level has, and that its map allows."""


@dataclass(frozen=True)
class Doubt:
    """Why a seat may be hopeless. Bots settle whether it is, and this then explains it."""

    cause: str
    help: str
    empty_round: Round[Any] | None = None
    """A round with nothing for the seat to do, if the search has counted that most deals are so.

    That settles it, since a few rounds of bots might all be of the lucky deals.
    """


@dataclass(frozen=True)
class Verdict:
    """What trying to win a level showed. With no proof, an `unwinnable` finding says why."""

    proof: Proof | None
    findings: Sequence[Finding] = ()
    gave_up: bool = False
    """No win was found, but none was ruled out, so the designer's own win will do."""
    doubts: Mapping[int, Doubt] = field(default_factory=dict)
    """By seat."""
    wins: Sequence[Round[Any]] = ()
    """Rounds that the search won from other seats than the proof's."""
    is_even: bool = False
    """The search won from every seat of a symmetrical level, so a short look at bots' play is enough."""
