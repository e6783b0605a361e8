"""The designer's workspace that a map lies in, and the defaults that its Tiled project shows."""

import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from arcadegames.tiled import member_of

PROJECT = Path("maps/arcadegames.tiled-project")
OBJECT_TYPES = "extensions/object-types.xml"
"""The classes again, from the project's folder, in the only form in which Tiled 1.8 applies them."""


class Default(NamedTuple):
    """The value that Tiled shows for a property that an object of this class does not set."""

    class_name: str
    name: str
    value: object
    file: Path


def find_workspace(file: Path) -> Path | None:
    """The nearest workspace that holds this file, as an absolute path. What is in a zip is in none."""
    if member_of(file):
        return None
    return next((folder for folder in absolute(file).parents if (folder / PROJECT).is_file()), None)


def absolute(path: Path) -> Path:
    """Links stay as typed, since that is how Tiled follows a map's relative paths."""
    return Path(os.path.abspath(path))  # noqa: PTH100


def class_defaults(workspace: Path) -> list[Default]:
    """A file that cannot be read gives none: Tiled says so itself."""
    defaults: list[Default] = []
    for read, file in ((_from_project, PROJECT), (_from_object_types, PROJECT.parent / OBJECT_TYPES)):
        try:
            defaults += read(workspace / file)
        except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError, SyntaxError):
            continue
    return defaults


def _from_project(file: Path) -> Iterator[Default]:
    for kind in json.loads(file.read_bytes())["propertyTypes"]:
        for member in kind.get("members", ()):
            yield Default(str(kind["name"]), str(member["name"]), member["value"], file)


def _from_object_types(file: Path) -> Iterator[Default]:
    for kind in ElementTree.parse(file).iterfind("objecttype"):
        for member in kind.iterfind("property[@default]"):
            yield Default(kind.attrib["name"], member.attrib["name"], member.attrib["default"], file)
