"""What the checks report, and the rules that they report under."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Self

from arcadegames.tiled import Fault


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"


@dataclass(frozen=True)
class Rule:
    name: str
    severity: Severity
    summary: str
    example: str
    remedy: str


def _error(name: str, summary: str, example: str, remedy: str) -> Rule:
    return Rule(name, Severity.ERROR, summary, example, remedy)


def _warning(name: str, summary: str, example: str, remedy: str) -> Rule:
    return Rule(name, Severity.WARNING, summary, example, remedy)


_RULES = (
    _error(
        "unreadable",
        "A file has a syntax error, merge-conflict markers or cut-off data, or is empty.",
        "A merge leaves <<<<<<< HEAD in the map.",
        "Mend the line in a text editor, or restore the last good version.",
    ),
    _error(
        "too-large",
        "A file, map, image or level is past a limit.",
        "A map is 10,000 px wide; the limit is 8,192.",
        "Make it smaller. The message gives the limit.",
    ),
    _error(
        "not-orthogonal",
        "The map is isometric, staggered or hexagonal.",
        "Orientation was left at Isometric in the New Map dialog.",
        "In Map > Map Properties, set Orientation to Orthogonal.",
    ),
    _error(
        "missing-game",
        "The map has no `game` property, or an unknown one.",
        'A new map has no properties yet, or `game` is "lucky-cat".',
        "In Map > Map Properties, add a string property `game` that names the game.",
    ),
    _error(
        "missing-file",
        "A tileset, template, image or sheet is not found, or its letter case differs.",
        "The map names Rock.png and the file is rock.png, which works on Windows alone.",
        "Put the file back, or correct its path. Paths start from the file that names them.",
    ),
    _error(
        "unknown-tile",
        "A layer or object uses a tile id that no tileset has.",
        "A tileset's image was made smaller after the map was painted.",
        "Repaint the cell, or restore the tileset.",
    ),
    _error(
        "missing-object",
        "The map has too few objects of a class.",
        "A mine has a Hero for player 1 and none for player 2.",
        "Drag in the class's template, or set an object's Class.",
    ),
    _error(
        "duplicate-object",
        "The map has too many objects of a class.",
        "A Hero was copied, and both are still player 1.",
        "Delete the spare, or change its `player`.",
    ),
    _error(
        "unknown-class",
        "An object has a class that this game does not have.",
        'An object\'s class is "Pigoen".',
        "Correct the class. Clear it on a decoration, or set it on the decoration's tile instead.",
    ),
    _error(
        "bad-value",
        "A value has the wrong type, is out of range or is at odds with another.",
        'A Pigeon\'s `speed` is "fast", or `min_force` is above `max_force`.',
        "Give a value that the message allows, or remove the property to get its default.",
    ),
    _error(
        "bad-sheet",
        "A walk sheet does not divide into 3 columns by 4 rows, or has an empty cell.",
        "A Hero's `sheet` is 100 px wide, which 3 does not divide.",
        "Lay it out as 3 frames across and 4 rows down, facing up, right, down and left.",
    ),
    _error(
        "out-of-bounds",
        "A gameplay object is outside the map.",
        "The map was made smaller and a Candy was left behind.",
        "Move it in, or delete it.",
    ),
    _error(
        "inside-wall",
        "A gameplay object is stuck in a wall.",
        "Solid tiles were painted over a Hero.",
        "Move the object or the wall.",
    ),
    _error(
        "unwinnable",
        "No way to win the level was found under the game's own rules.",
        "A candy lies behind a gap narrower than a hero, a basket has a roof, or the sky has no gap.",
        "The message gives the cause; `arcadegames preview` shows it.",
    ),
    _warning(
        "unknown-property",
        "An object or the map has a property that its class does not have, or `solid` or `foreground` is "
        "misspelt.",
        "A Pigeon has `drop_evry`, so it drops at the default pace.",
        "Correct the name, or remove the property.",
    ),
    _warning(
        "missing-class",
        "An object is named like a class but has none, so the game ignores it.",
        '"Pigeon" was typed as the Name instead of the Class.',
        "Set its Class (Type, before Tiled 1.9), or rename it.",
    ),
    _warning(
        "image-size",
        "An image's real size differs from the size that its tileset records.",
        "The image was enlarged in a paint program, so tile numbers may have shifted.",
        "Open the tileset in Tiled and save it, then check the maps that use it.",
    ),
    _warning(
        "absolute-path",
        "A file is named by an absolute path, which will break on another computer.",
        "A tileset's image lies on another drive, so Tiled wrote its whole path.",
        "Copy the file into the project and pick it again.",
    ),
    _warning(
        "spawn-in-field",
        "Candy Rush: a hero spawns where candy floats, and may be poisoned standing still.",
        "A Hero stands in the middle of a mine that has no CandyField.",
        "Move the Hero out of the field, or draw a CandyField that leaves it out.",
    ),
    _warning(
        "outside-field",
        "Candy Rush: a candy is outside the candy field, so it starts somewhere else.",
        "A Candy lies in the bottom quarter of a mine that has no CandyField.",
        "Move the Candy in, or draw a CandyField that covers it.",
    ),
    _warning(
        "never-drops",
        "luckyRat: a pigeon leaves, or the level ends, before its first drop.",
        "A Pigeon has `enter_at` 29 and `drop_every` 2 in a level of 30 s.",
        "Lower `enter_at` or `drop_every`, or raise `leave_at`.",
    ),
    _warning(
        "unfair",
        "One seat walks over 1.25 times as far, or has under half the scoring aims.",
        "Every candy is on one hero's side, or one basket is twice as wide.",
        "Even out the two sides.",
    ),
    _warning(
        "safe-spot",
        "luckyRat: the rat can stand somewhere all level and lose nothing.",
        "No dropping ever lands in the left corner.",
        "Send a pigeon over the spot, or narrow the Street.",
    ),
    _warning(
        "no-perfect-run",
        "luckyRat: the level can be survived, but not without a hit.",
        "One fan of droppings covers the whole street.",
        "Open a gap at the second that the message gives.",
    ),
)
RULES = {rule.name: rule for rule in _RULES}


@dataclass(frozen=True)
class Finding:
    """One fault in a level: where it is, and what to do."""

    rule: str
    message: str
    help: str
    file: Path | None = None
    line: int | None = None
    object_id: int | None = None
    x: float | None = None
    y: float | None = None

    @classmethod
    def of(cls, fault: Fault) -> Self:
        return cls(fault.rule, fault.message, fault.help, *fault.source, fault.object_id)

    @property
    def severity(self) -> Severity:
        return RULES[self.rule].severity

    def __str__(self) -> str:
        return f"{self.place}: {self.severity}[{self.rule}]: {self.message}"

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}" if self.file else "level"


def errors(findings: Iterable[Finding]) -> list[Finding]:
    return [finding for finding in findings if finding.severity is Severity.ERROR]
