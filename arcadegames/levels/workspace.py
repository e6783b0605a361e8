"""The designer's workspace that a map lies in: whether it is stale, and its classes' defaults."""

import contextlib
import hashlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from arcadegames.files import BUNDLED_MAPS, with_plain_line_ends
from arcadegames.tiled import absolute, folders_above

PROJECT = Path("maps/arcadegames.tiled-project")
OBJECT_TYPES = "extensions/object-types.xml"
"""The classes again, from the project's folder, in the only form in which Tiled 1.8 applies them."""
RECORD = ".arcadegames-workspace.json"
TOOLING = "extensions", "templates", "tilesets"
"""The folders beside the project that hold no example levels."""


class Default(NamedTuple):
    """The value that Tiled shows for a property that an object of this class does not set."""

    class_name: str
    name: str
    value: object
    file: Path


def find_workspace(file: Path) -> Path | None:
    """The nearest workspace that holds this file, as an absolute path. What is in a zip is in none."""
    return next((folder for folder in folders_above(file) if (folder / PROJECT).is_file()), None)


def is_the_source(workspace: Path) -> bool:
    """Whether this is the package's own data, or any checkout of the project."""
    return workspace == absolute(BUNDLED_MAPS.parent) or (workspace / "arcadegames/engine").is_dir()


def is_stale(workspace: Path) -> bool:
    """Whether it was last given other classes, templates or tilesets than this version's."""
    if is_the_source(absolute(workspace)):
        return False
    return (read_record(workspace).get("stamp") or _stamp(workspace)) != shipped_stamp()


def read_record(workspace: Path) -> dict[str, object]:
    """What `init` noted of its work. Empty if that is missing or damaged."""
    try:
        return dict(json.loads((workspace / RECORD).read_bytes()))
    except (OSError, ValueError, TypeError, RecursionError):
        return {}


def shipped_stamp() -> str:
    return _stamp(BUNDLED_MAPS.parent)


def _stamp(workspace: Path) -> str:
    """A digest of the workspace's copies of the shipped project, extension, templates and tilesets."""
    files = (path for folder in TOOLING for path in (BUNDLED_MAPS / folder).rglob("[!.]*.*"))
    digest = hashlib.sha256()
    for name in sorted(
        path.relative_to(BUNDLED_MAPS.parent).as_posix() for path in (*files, BUNDLED_MAPS / PROJECT.name)
    ):
        with contextlib.suppress(OSError):
            digest.update(with_plain_line_ends((workspace / name).read_bytes()))
    return digest.hexdigest()[:16]


def class_defaults(workspace: Path) -> list[Default]:
    """The defaults in the workspace's classes. A damaged file is passed over, since Tiled reports it."""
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
