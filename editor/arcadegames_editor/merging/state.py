"""The three versions of a map that are being merged, and what has been found in them."""

from dataclasses import dataclass, field
from typing import Literal, TypeVar

from .parts import Key
from .syntax import Node

T = TypeVar("T")
Side = Literal["ours", "theirs"]
SIDES: tuple[Side, Side] = ("ours", "theirs")


@dataclass
class Merge:
    """Each step may change the three versions, so as to leave the next step less to tell apart."""

    base: Node  # It has no children if both sides added the file.
    ours: Node
    theirs: Node
    favoured: Side  # The side that wins every clash in this draft
    clashes: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    doubtful: set[Key] = field(default_factory=set)  # These ids may name different things on the two sides.
    referred_to: set[Key] = field(default_factory=set)  # A side has added a reference to these objects.

    @property
    def versions(self) -> tuple[Node, Node, Node]:
        return self.base, self.ours, self.theirs

    def side(self, side: Side) -> Node:
        return self.ours if side == "ours" else self.theirs

    def clash(self, message: str, ours: T, theirs: T) -> T:
        self.clashes.append(message)
        return ours if self.favoured == "ours" else theirs


def other(side: Side) -> Side:
    return "theirs" if side == "ours" else "ours"


def agree(base: T, ours: T, theirs: T) -> bool:
    """Whether at most one change was made."""
    return ours == base or theirs in (base, ours)


def changed(base: T, ours: T, theirs: T) -> T:
    """The side that made a change, or ours if both did."""
    return theirs if ours == base else ours
