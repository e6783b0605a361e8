"""A map, tileset or template file to its raw document. The content decides the format, not the name."""

import json
import re
from pathlib import Path

from ..faults import MapError, Source, quoted, unreadable
from ..files import read_bytes
from .json_form import parse_json
from .node import Node
from .xml_form import parse_xml

_DECLARED_ENCODING = re.compile(rb"<\?xml[^>]{0,100}?encoding=[\"']((?!utf)[\w-]+)", re.IGNORECASE)
_CONFLICT_MARKER = re.compile(r"^(?:<{7}|={7}|>{7})(?:\s|$)", re.MULTILINE)
# Old JSON files have no "type", so one of these keys tells what they are.
_TELLING_KEYS = {"layers": "map", "orientation": "map", "object": "template", "tilewidth": "tileset"}


def load(path: Path, expected: str) -> Node:
    """The document of a "map", "tileset" or "template"."""
    document = parse(path)
    kind = kind_of(document)
    if not isinstance(document, Node) or kind != expected:
        instead = f"a {kind}, " if kind else ""
        message = f"{quoted(path.name)} is {instead}not a Tiled {expected}"
        raise unreadable(message, Source(path, 1), f"choose a {expected} that Tiled saved")
    return document


def kind_of(document: object) -> str | None:
    if not isinstance(document, Node):
        return None
    if "type" in document:
        return str(document["type"]) if document["type"] in ("map", "tileset", "template") else None
    if "tilewidth" not in document and "object" not in document:
        return None
    return next(kind for key, kind in _TELLING_KEYS.items() if key in document)


def parse(path: Path) -> object:
    text = _decode(read_bytes(path), path)
    first = text.lstrip()[:1]
    if not first:
        raise unreadable("the file is empty", Source(path, 1), "save it again from Tiled, or restore it")
    try:
        return parse_xml(text, path) if first == "<" else parse_json(text, path)
    except MapError as error:
        if error.faults[0].rule == "unreadable" and (marker := _CONFLICT_MARKER.search(text)):
            raise unreadable(
                "the file has an unresolved merge conflict",
                Source(path, text.count("\n", 0, marker.start()) + 1),
                "keep one side of each conflict and delete the <<<<<<<, ======= and >>>>>>> lines",
            ) from None
        raise


def _decode(content: bytes, path: Path) -> str:
    declared = _DECLARED_ENCODING.match(content)
    # The json module's detection goes by a BOM or by zero bytes, so it suits XML as well.
    encoding = declared[1].decode() if declared else json.detect_encoding(content)
    try:
        return content.decode(encoding)
    except (LookupError, ValueError) as error:
        line = content.count(b"\n", 0, getattr(error, "start", 0)) + 1
        message = f"the file is not {encoding.upper().removesuffix('-SIG')} text"
        raise unreadable(message, Source(path, line), "save it from Tiled, or as UTF-8") from None
