"""A map, tileset or template file to its raw document. The content decides the format, not the name."""

import json
import re
from pathlib import Path

from ..faults import MapError, Source, quoted, unreadable
from ..files import read_bytes
from ..foreign import IMAGE, identify
from .json_form import parse_json
from .node import Node
from .xml_form import parse_xml

_DECLARED_ENCODING = re.compile(rb"<\?xml[^>]{0,100}?encoding=[\"']((?!utf)[\w-]+)", re.IGNORECASE)
_CONFLICT_MARKER = re.compile(r"^(?:<{7}|={7}|>{7})(?:\s|$)", re.MULTILINE)
_DOCUMENT_START = re.compile(rb'<|\{\s*(?:["}]|<{7}|$)')
_JSON_SUFFIXES = (".json", ".tmj", ".tsj", ".tj")
_CONTROL_BYTE = re.compile(rb"[\x01-\x08\x0e-\x1f]")
# A byte order mark, white space and the zero bytes of UTF-16 and UTF-32 say nothing of what a file is.
_PADDING = b"\xef\xbb\xbf\xfe\xff \t\r\n"
_USE_TILEDS = "put the file that Tiled saved in its place, or give this one another name"
# Old JSON files have no "type", so one of these keys tells what they are.
_TELLING_KEYS = {"layers": "map", "orientation": "map", "object": "template", "tilewidth": "tileset"}


def load(path: Path, expected: str) -> Node:
    """The document of a "map", "tileset" or "template"."""
    document = parse(path)
    kind = kind_of(document)
    if not isinstance(document, Node) or kind != expected:
        if kind is None and (error := _foreign(read_bytes(path), path)):
            raise error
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
    content = read_bytes(path)
    try:
        return _parse_text(_decode(content, path), path)
    except MapError as error:
        if error.faults[0].rule != "unreadable":
            raise
        raise _foreign(content, path) or _no_document(content, path) or error from None


def _parse_text(text: str, path: Path) -> object:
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
                "combine the changes from both sides of each conflict, giving each new object its own id, "
                "then delete the <<<<<<<, ======= and >>>>>>> lines",
            ) from None
        raise


def _foreign(content: bytes, path: Path) -> MapError | None:
    """The error for a well-known kind of file that is not Tiled's."""
    kind = identify(content)
    if kind is None:
        return None
    help = (
        "to use an image, make a tileset of it in Tiled, or put it on an image layer"
        if kind is IMAGE
        else kind.help
    )
    return unreadable(f"the file is {kind.what}, not a Tiled file", Source(path, 1), help or _USE_TILEDS)


def _no_document(content: bytes, path: Path) -> MapError | None:
    """The error for a file that was never XML or JSON, so that a syntax error would mislead."""
    head = content[:2048].replace(b"\0", b"").lstrip(_PADDING)
    meant_as_json = path.suffix.lower() in _JSON_SUFFIXES and head.startswith((b"{", b"["))
    if len(_CONTROL_BYTE.findall(head)) > len(head) / 20:
        message = "the file is binary data, not a Tiled file"
    elif head and not (_DOCUMENT_START.match(head) or meant_as_json):
        start = head.splitlines()[0][:40].decode(errors="replace")
        message = f"the file starts with {quoted(start)}, so it is not Tiled's XML or JSON"
    else:
        return None
    return unreadable(message, Source(path, 1), _USE_TILEDS)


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
