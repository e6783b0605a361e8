"""Adding today's classes to a Tiled project that its designer has edited.

No class is taken away or reset, since a shipped class only ever gains members, and an enum values.
"""

import json
from collections.abc import Callable
from typing import Any
from xml.etree import ElementTree

from arcadegames.levels.workspace import OBJECT_TYPES, PROJECT
from arcadegames_editor.workspace.starter import xml_text

Json = dict[str, Any]
OLD_COMMANDS = "play %mapfile --watch", "validate %mapfile", "preview %mapfile -o ../previews"
"""Earlier versions put these under File > Commands. The Map menu has them all."""
DAMAGE = ValueError, LookupError, TypeError, AttributeError, RecursionError, SyntaxError


def _project(own: bytes, shipped: bytes) -> bytes:
    project, ours = json.loads(own), json.loads(shipped)
    for name, value in ours.items():
        if not project.get(name):
            project[name] = [] if name in ("commands", "propertyTypes") else value
    project["commands"] = [each for each in project["commands"] if not _is_old_command(each)]
    kinds = {each["name"]: each for each in project["propertyTypes"]}
    for kind in ours["propertyTypes"]:
        known = kinds.get(kind["name"])
        if known is None:
            last = max((each.get("id", 0) for each in project["propertyTypes"]), default=0)
            project["propertyTypes"].append(kind | {"id": last + 1})
        elif known.get("type") == kind["type"] == "class":
            _add_missing(known.setdefault("members", []), kind["members"])
        elif known.get("type") == kind["type"]:
            known["values"] += [value for value in kind["values"] if value not in known["values"]]
    if project == json.loads(own):
        return own
    return f"{json.dumps(project, indent=4, sort_keys=True, ensure_ascii=False)}\n".encode()


def _is_old_command(command: Json) -> bool:
    return command.get("command") == "arcadegames" and command.get("arguments") in OLD_COMMANDS


def _add_missing(own: list[Json], shipped: list[Json]) -> None:
    names = {each["name"] for each in own}
    own += [each for each in shipped if each["name"] not in names]


def _object_types(own: bytes, shipped: bytes) -> bytes:
    root = ElementTree.fromstring(own)
    size = len(list(root.iter()))
    _add_elements(root, ElementTree.fromstring(shipped))
    return own if len(list(root.iter())) == size else xml_text(root).encode()


def _add_elements(own: ElementTree.Element, shipped: ElementTree.Element) -> None:
    known = {child.get("name"): child for child in own}
    for child in shipped:
        if child.get("name") in known:
            _add_elements(known[child.get("name")], child)
        else:
            own.append(child)


COMBINERS: dict[str, Callable[[bytes, bytes], bytes]] = {
    PROJECT.as_posix(): _project,
    (PROJECT.parent / OBJECT_TYPES).as_posix(): _object_types,
}
"""By file. Each takes the designer's and the shipped one, and may raise any of `DAMAGE`."""
