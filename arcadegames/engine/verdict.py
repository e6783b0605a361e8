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


@dataclass(frozen=True)
class Verdict:
    """What trying to win a level showed. With no proof, an `unwinnable` finding says why."""

    proof: Proof | None
    findings: Sequence[Finding] = ()
    gave_up: bool = False
    """No win was found, but none was ruled out, so the designer's own win will do."""
