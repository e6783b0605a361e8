"""The three versions that are being merged, and the clashes that are found in them."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Generic, Literal, NamedTuple, TypeVar

from .parts import LinkedFiles, Point
from .syntax import Node

T = TypeVar("T")
U = TypeVar("U")
Side = Literal["mine", "theirs"]
Choice = Literal["mine", "theirs", "both", "base"]
Choose = Callable[["Clash"], Choice]
SIDES: dict[Side, Side] = {"mine": "theirs", "theirs": "mine"}
"""Each side, with the other."""


class Three(NamedTuple, Generic[T]):
    """Something as it is in the common ancestor and on each side."""

    base: T
    mine: T
    theirs: T

    def map(self, function: Callable[[T], U]) -> "Three[U]":
        return Three(*map(function, self))

    def of(self, choice: Choice) -> T:
        return {"base": self.base, "mine": self.mine, "theirs": self.theirs}[choice]

    @property
    def is_disputed(self) -> bool:
        """Whether the two sides made different changes."""
        return self.mine != self.base and self.theirs not in (self.base, self.mine)

    @property
    def changer(self) -> Side:
        """The side that made a change, or mine if both or neither did."""
        return "theirs" if self.mine == self.base != self.theirs else "mine"

    @property
    def merged(self) -> T:
        return self.of(self.changer)


class Clash(NamedTuple):
    message: str
    """It also names the clash, so it is the same each time that the same files are merged."""
    places: Sequence[Point] = ()
    shown: Choice = "both"
    """What the map holds until the clash is settled. Both can be kept only if both are shown."""
    spare: Node | None = None
    """An object that the game leaves out until then, since it may be a double."""
    their_cells: Node | None = None
    """A tile layer that has just their side of the cells in dispute."""
    is_about_lines: bool = False
    """Whether a merge of lines may do better, as with objects that have no ids."""


class Past(NamedTuple):
    """What the branches' history adds to the three versions."""

    first_unsure_ids: dict[str, int]  # By role. From here on, an id may have been handed out twice.
    new_columns: dict[str, list[str]]  # The sides that widened or narrowed each linked tileset's sheet


@dataclass
class Merge:
    """Each step changes the three versions, so as to leave the next step less to tell apart."""

    roots: Three[Node]  # The base has no children if there is no common ancestor.
    files: LinkedFiles
    past: Past
    choose: Choose
    is_ancestor: bool  # The result is only to be the base of another merge.
    is_shifted: bool = False  # Paths, gids or positions had to be changed to line the versions up.
    newly_linked: dict[Side, set[str]] = field(default_factory=dict)  # Objects' ids
    clashes: dict[str, Clash] = field(default_factory=dict)  # By message
    notes: list[str] = field(default_factory=list)

    def ask(self, clash: Clash) -> Choice:
        self.clashes[clash.message] = clash
        return "base" if self.is_ancestor else self.choose(clash)

    def ask_about_whole(self, nodes: Three[Node], clash: Clash, apart_from: str = "") -> Choice:
        """Unless both are kept, and so merged as usual, all three nodes become the one that is chosen."""
        choice = self.ask(clash)
        if choice != "both":
            children = nodes.of(choice).children or nodes.mine.children
            for node in nodes:
                own = [child for child in node.children if child.name == apart_from]
                node.children = own + [deepcopy(child) for child in children if child.name != apart_from]
        return choice
