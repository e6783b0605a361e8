"""Reads a map, tileset or template file into nodes. The content decides the format, not the name."""

import json
import re
from pathlib import Path

from arcadegames.engine.checks import MISSING_FILE, UNREADABLE
from arcadegames.engine.findings import Source
from arcadegames.text import quoted
from arcadegames.tiled.faults import MapError, refuse_lfs_pointer, unreadable
from arcadegames.tiled.files import read_bytes
from arcadegames.tiled.reading.json_form import parse_json
from arcadegames.tiled.reading.node import Node
from arcadegames.tiled.reading.xml_form import parse_xml

_DECLARED_ENCODING = re.compile(rb"<\?xml[^>]{0,100}?encoding=[\"']((?!utf)[\w-]+)", re.IGNORECASE)
_CONFLICT_MARKER = re.compile(r"^(?:<{7}|>{7})(?:\s|$)", re.MULTILINE)


def is_map(path: Path) -> bool:
    """Whether a search of a folder should take this file. A broken .json may be a map, so it is taken."""
    if path.suffix.lower() != ".json":
        return path.suffix.lower() in (".tmx", ".tmj") and not path.is_dir()
    try:
        return _kind(parse_text(_read_text(path), path)) == "map"
    except MapError as error:
        return error.faults[0].check is not MISSING_FILE


def read_document(path: Path, expected: str) -> Node:
    """The top node of a "map", "tileset" or "template". Raises MapError for any other file."""
    document = parse_text(_read_text(path), path)
    kind = _kind(document)
    if not isinstance(document, Node) or kind != expected:
        instead = f"a {kind}, " if kind else ""
        message = f"{quoted(path.name)} is {instead}not a Tiled {expected}"
        raise unreadable(message, Source(path, 1), f"choose a {expected} that Tiled saved")
    return document


def _kind(document: object) -> str | None:
    if not isinstance(document, Node):
        return None
    if "type" in document:
        return str(document["type"]) if document["type"] in ("map", "tileset", "template") else None
    # Old JSON files have no "type".
    if "tilewidth" in document:
        return "map" if "layers" in document or "orientation" in document else "tileset"
    return "template" if "object" in document else None


def parse_text(text: str, path: Path) -> object:
    """Raises MapError unless the text is sound XML or JSON, and within the limits."""
    first = text.lstrip()[:1]
    if not first:
        raise unreadable("the file is empty", Source(path, 1), "save it again from Tiled, or restore it")
    if first not in "<{[":
        start = quoted(text.lstrip()[:40].splitlines()[0])
        message = f"the file starts with {start}, so it is not Tiled's XML or JSON"
        raise unreadable(message, Source(path, 1), "put the file that Tiled saved in its place")
    try:
        return parse_xml(text, path) if first == "<" else parse_json(text, path)
    except MapError as error:
        if error.faults[0].check is UNREADABLE and (marker := _CONFLICT_MARKER.search(text)):
            raise unreadable(
                "the file has an unresolved merge conflict",
                Source(path, text.count("\n", 0, marker.start()) + 1),
                "combine the changes from both sides of each conflict, giving each new object its own id, "
                "then delete the <<<<<<<, ======= and >>>>>>> lines",
            ) from None
        raise


def _read_text(path: Path) -> str:
    content = read_bytes(path)
    refuse_lfs_pointer(content, "the file", Source(path, 1))
    declared = _DECLARED_ENCODING.match(content)
    encoding = declared[1].decode() if declared else json.detect_encoding(content)
    try:
        return content.decode(encoding)
    except (LookupError, ValueError) as error:
        line = content.count(b"\n", 0, getattr(error, "start", 0)) + 1
        message = f"the file is not {encoding.upper().removesuffix('-SIG')} text"
        raise unreadable(message, Source(path, line), "save it from Tiled, or as UTF-8") from None
