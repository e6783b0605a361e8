"""The checks that maps of every game are held to. A game declares its own in its folder."""

from arcadegames.engine.findings import Check, Finding, error, warning
from arcadegames.tiled import Fault

UNREADABLE = error(
    "unreadable",
    "A file has a syntax error, merge-conflict markers or cut-off data, or is empty.",
    "A merge leaves <<<<<<< HEAD in the map.",
    "Mend the line in a text editor, or restore the last good version.",
)
TOO_LARGE = error(
    "too-large",
    "A file, map, image or level is past a limit.",
    "A map is 10,000 px wide; the limit is 8,192.",
    "Make it smaller. The message gives the limit.",
)
NOT_ORTHOGONAL = error(
    "not-orthogonal",
    "The map is isometric, staggered or hexagonal.",
    "Orientation was left at Isometric in the New Map dialog.",
    "In Map > Map Properties, set Orientation to Orthogonal.",
)
MISSING_GAME = error(
    "missing-game",
    "The map has no `game` property, or an unknown one.",
    'A new map has no properties yet, or `game` is "lucky-cat".',
    "In Map > Map Properties, add a string property `game` that names the game.",
)
MISSING_FILE = error(
    "missing-file",
    "A tileset, template, image or sheet is not found, or its letter case differs.",
    "The map names Rock.png and the file is rock.png, which works on Windows alone.",
    "Put the file back, or correct its path. Paths start from the file that names them.",
)
UNKNOWN_TILE = error(
    "unknown-tile",
    "A layer or object uses a tile id that no tileset has.",
    "A tileset's image was made smaller after the map was painted.",
    "Repaint the cell, or restore the tileset.",
)
MISSING_OBJECT = error(
    "missing-object",
    "The map has too few objects of a class.",
    "A mine has a Hero for player 1 and none for player 2.",
    "Drag in the class's template, or set an object's Class.",
)
DUPLICATE_OBJECT = error(
    "duplicate-object",
    "The map has too many objects of a class.",
    "A Hero was copied, and both are still player 1.",
    "Delete the spare, or change its `player`.",
)
UNKNOWN_CLASS = error(
    "unknown-class",
    "An object has a class that this game does not have.",
    'An object\'s class is "Pigoen".',
    "Correct the class. Clear it on a decoration, or set it on the decoration's tile instead.",
)
BAD_VALUE = error(
    "bad-value",
    "A value has the wrong type, is out of range or is at odds with another.",
    'A Pigeon\'s `speed` is "fast", or `min_force` is above `max_force`.',
    "Give a value that the message allows, or remove the property to get its default.",
)
OUT_OF_BOUNDS = error(
    "out-of-bounds",
    "A gameplay object is outside the map.",
    "The map was made smaller and a Candy was left behind.",
    "Move it in, or delete it.",
)
INSIDE_WALL = error(
    "inside-wall",
    "A gameplay object is stuck in a wall.",
    "Solid tiles were painted over a Hero.",
    "Move the object or the wall.",
)
UNWINNABLE = error(
    "unwinnable",
    "No way to win the level was found under the game's own rules.",
    "A candy lies behind a gap narrower than a hero, a basket has a roof, or the sky has no gap.",
    "The message gives the cause; `arcadegames preview` shows it.",
)
UNKNOWN_PROPERTY = warning(
    "unknown-property",
    "An object or the map has a property that its class does not have, or `solid` or `foreground` is "
    "misspelt.",
    "A Pigeon has `drop_evry`, so it drops at the default pace.",
    "Correct the name, or remove the property.",
)
MISSING_CLASS = warning(
    "missing-class",
    "An object is named like a class but has none, so the game ignores it.",
    '"Pigeon" was typed as the Name instead of the Class.',
    "Set its Class (Type, before Tiled 1.9), or rename it.",
)
IMAGE_SIZE = warning(
    "image-size",
    "An image's real size differs from the size that its tileset records.",
    "The image was enlarged in a paint program, so tile numbers may have shifted.",
    "Open the tileset in Tiled and save it, then check the maps that use it.",
)
ABSOLUTE_PATH = warning(
    "absolute-path",
    "A file is named by an absolute path, which will break on another computer.",
    "A tileset's image lies on another drive, so Tiled wrote its whole path.",
    "Copy the file into the project and pick it again.",
)
UNFAIR = warning(
    "unfair",
    "One seat walks over 1.25 times as far, or has under half the scoring aims.",
    "Every candy is on one hero's side, or one basket is twice as wide.",
    "Even out the two sides.",
)

SHARED_CHECKS = {each.name: each for each in list(globals().values()) if isinstance(each, Check)}


def finding_of(fault: Fault) -> Finding:
    """What the map reader found, which names its check in text."""
    return Finding(SHARED_CHECKS[fault.rule], fault.message, fault.help, *fault.source, fault.object_id)
