"""Reading and writing `pack.toml`."""

import json
import re
import tomllib
import unicodedata
from pathlib import Path
from typing import Any

import tomlkit

from arcadegames import limits
from arcadegames.engine.checks import BAD_VALUE, TOO_LARGE, UNKNOWN_PROPERTY, UNREADABLE
from arcadegames.engine.findings import Check, Finding
from arcadegames.files import write_atomically
from arcadegames.packs.pack import PACK_FILE, Pack
from arcadegames.text import one_line, one_of, quoted, suggestion
from arcadegames.tiled import MapError, Source, read_bytes

KEYS = [*limits.PACK_TEXTS, "levels"]
LOOKALIKES = re.compile("[\N{NO-BREAK SPACE}\u2018\u2019\u201c\u201d\u201e]")
"""What word processors and web pages put in place of a space or a quotation mark."""
ID_COMMENT = "Keeps players' progress. If you copy this file for another pack, delete this line there."


class PackFile:
    """What a `pack.toml` says, if there is one. A mistake becomes a finding, and its key is left out."""

    def __init__(self, path: Path | None) -> None:
        self.path = path or Path(PACK_FILE)
        self.findings: list[Finding] = []
        self.texts: dict[str, str] = {}
        self.levels: list[tuple[str, Source]] | None = None
        self._lines: list[str] = []
        document = self._parsed() if path else {}
        for name, value in document.items():
            line = self._line(rf"^[\s\[]*[\"']?{re.escape(name)}[\"']?\s*[=\].]")
            if name == "levels":
                self._take_levels(value, line)
            elif name in limits.PACK_TEXTS:
                self._take_text(name, value, line)
            else:
                help_ = suggestion(name, KEYS, f"remove it, or use {one_of(KEYS)}")
                self._report(UNKNOWN_PROPERTY, f"a pack has no {quoted(name)}", help_, line)

    def _parsed(self) -> dict[str, Any]:
        try:
            content = read_bytes(self.path)
            if len(content) > limits.PACK_FILE_BYTES or content.count(b".") > limits.PACK_FILE_DOTS:
                size = limits.PACK_FILE_BYTES >> 10
                message = f"the file has over {size} KB, or over {limits.PACK_FILE_DOTS:,} dots"
                self._report(TOO_LARGE, message, "shorten it", 1)
                return {}
            text = content.decode(json.detect_encoding(content))  # Windows may write a BOM, or UTF-16.
            self._lines = text.split("\n")
            return tomllib.loads(text, parse_float=str)  # Version 1.10 is not 1.1.
        except MapError as error:
            self.findings += error.faults
        except UnicodeError:
            self._report(UNREADABLE, "the file is not UTF-8 text", "save it as UTF-8", 1)
        except (ValueError, RecursionError) as error:
            reason, _, place = str(error).partition(" (at ")
            line = int(found[1]) if (found := re.match(r"line (\d+)", place)) else len(self._lines)
            help_ = 'write each line as title = "My Pack", and paths with forward slashes'
            if lookalike := LOOKALIKES.search(self._lines[line - 1]):
                help_ = f"this line has a {unicodedata.name(lookalike[0]).lower()}; type a plain one instead"
            self._report(UNREADABLE, f"the TOML is broken: {reason[:1].lower()}{reason[1:100]}", help_, line)
        return {}

    def _take_text(self, name: str, value: object, line: int) -> None:
        is_number = type(value) is int and abs(value) < 10**20
        text = one_line(str(value)) if isinstance(value, str) or is_number else None
        if text is None:
            self._report(BAD_VALUE, f"the pack's {name} is not text", "put it in double quotes", line)
        elif len(text) > limits.PACK_TEXTS[name]:
            message = f"the pack's {name} is over {limits.PACK_TEXTS[name]:,} characters"
            self._report(BAD_VALUE, message, "shorten it", line)
        elif name == "id" and not re.fullmatch("[a-z0-9-]*", text):
            self._report(BAD_VALUE, f"the pack's id is {quoted(text)}", "use only a to z, 0 to 9 and -", line)
        elif text:
            self.texts[name] = text

    def _take_levels(self, value: object, line: int) -> None:
        if not (isinstance(value, list) and value and all(isinstance(each, str) for each in value)):
            help_ = 'write levels = ["first.tmx", "second.tmx"], or remove it to take every map'
            self._report(BAD_VALUE, "the pack's levels are not a list of files", help_, line)
            return
        self.levels = []
        lines: dict[str, int] = {}
        for name in value[: limits.PACK_FILE_DOTS]:
            lines[name] = self._line(rf"^[^#]*[\"']{re.escape(name)}[\"']", lines.get(name, line - 1)) or line
            self.levels.append((name, Source(self.path, lines[name])))

    def _line(self, pattern: str, after: int = 0) -> int:
        """The number of the next line that matches, or 0. tomllib does not say where a value is."""
        search = re.compile(pattern).search
        return next((at for at, line in enumerate(self._lines[after:], after + 1) if search(line)), 0)

    def _report(self, check: Check, message: str, help_: str, line: int) -> None:
        self.findings.append(Finding(check, message, help_, self.path, line or 1))


def pack_file_text(pack: Pack) -> str:
    """A `pack.toml` for a zip. It spells out the title, id and order, since a zip may be renamed."""
    document = tomlkit.document()
    document.update({name: getattr(pack, name) for name in limits.PACK_TEXTS if getattr(pack, name)})
    levels = tomlkit.item([level.relative_to(pack.folder).as_posix() for level in pack.levels])
    document["levels"] = levels.multiline(True)
    return tomlkit.dumps(document)


def write_id(file: Path, pack_id: str) -> None:
    """Sets the id in a designer's `pack.toml`, which keeps its other text, its encoding and its line ends."""
    content = file.read_bytes() if file.exists() else b""
    encoding = json.detect_encoding(content)
    text = content.decode(encoding)
    line_end = "\r\n" if "\r\n" in text else "\n"
    document = tomlkit.parse(text.replace("\r\n", "\n"))
    value = tomlkit.item(pack_id)
    if "id" not in document:
        value.comment(ID_COMMENT)
    document["id"] = value
    write_atomically(file, tomlkit.dumps(document).replace("\n", line_end).encode(encoding))
