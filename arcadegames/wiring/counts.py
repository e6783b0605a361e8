"""The limits on how many switches and pickups a level has."""

from collections.abc import Iterator, Sequence

from arcadegames.engine.checks import TOO_MUCH_WIRING
from arcadegames.engine.findings import Finding
from arcadegames.levels.level import Piece


def check_count(piece: Piece, of_its_class: Sequence[Piece], limit: int, plural: str) -> Iterator[Finding]:
    """A finding if this is the first piece past its class's limit."""
    if len(of_its_class) > limit and of_its_class[limit] is piece:
        message = f"the level has {len(of_its_class):,} {plural}, past the limit of {limit}"
        yield piece.finding(TOO_MUCH_WIRING, message, "delete some")
