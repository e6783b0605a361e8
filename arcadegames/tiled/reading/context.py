"""What one reading of a map has met so far: its files, faults and notes."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from pytiled_parser.util import parse_color

from arcadegames import limits

from ..faults import Fault, MapError, Source, quoted, too_large
from ..files import Finder, is_absolute, is_file, resolve, version
from ..images import image_size
from ..model import ImageFile, ImageRegion
from .node import Node

_USE_RELATIVE = "keep the file in the project's folder, and name it by a relative path"
# More unknown ids than this are one mistake, such as a tileset that was taken out.
_SEPARATE_UNKNOWN_IDS = 3


class Context:
    """A file is looked for once, so that one mistake gives one fault however often it is named."""

    def __init__(self, path: Path) -> None:
        self.files = {path: version(path)}
        self.references: dict[Path, Source] = {}
        self.faults: list[Fault] = []
        self.notes: dict[Hashable, Fault] = {}
        self.incomplete = False
        self._finder = Finder()
        self._found: dict[str, Path | None] = {}
        self._sizes: dict[ImageFile, tuple[int, int] | None] = {}
        self._embedded_pixels = 0
        self._reported: set[tuple[str, Path]] = set()
        self._unknown: dict[tuple[Path, int], Fault] = {}

    def depend_on(self, path: Path, source: Source) -> None:
        """Records a file that `source` names."""
        self.files[path] = version(path)
        self.references.setdefault(path, source)

    def note_ignored(self, message: str, help: str, source: Source, object_id: int | None = None) -> None:
        """Tells of something that has no effect in the game. Its place is noted once, however often used."""
        self.notes.setdefault((message, source), Fault("ignored-setting", message, help, source, object_id))

    def absorb(self, other: "Context") -> None:
        """Takes over the files and notes of a part that was read alone."""
        self.files = other.files | self.files
        self.references = other.references | self.references
        self.notes |= other.notes

    @contextmanager
    def forgiving(self, path: Path, consequence: str) -> Iterator["Context"]:
        """A context for a part that a map can do without. What is wrong there gives notes, not faults."""
        aside = Context(path)
        try:
            yield aside
        except MapError as error:
            aside.faults += error.faults
        self.absorb(aside)
        self.note_instead(aside.faults, consequence)

    def note_instead(self, faults: Iterable[Fault], consequence: str) -> None:
        for fault in faults:
            if fault.rule != "absolute-path":  # The file is found, and is among the references.
                self.note_ignored(f"{fault.message}, so {consequence}", fault.help, fault.source)

    def locate(self, written: str, source: Source, what: str) -> Path | None:
        """The file that `source` names. One in the wrong letter case is reported, and still used."""
        path = resolve(written, source)
        if str(path) not in self._found:
            real, fault = self._finder.find(path, source, what)
            self._found[str(path)] = real
            self.depend_on(real or path, source)
            self.files.setdefault(path, None)
            if fault and not real and is_absolute(written):
                message = f"the {what} {quoted(written)} was not found; its path is absolute"
                fault = replace(fault, message=message, help=_USE_RELATIVE)
            if fault:
                self.faults.append(fault)
        if self._found[str(path)]:
            self.warn_if_absolute(written, source)
        return self._found[str(path)]

    def warn_if_absolute(self, written: str, source: Source) -> None:
        path = resolve(written, source) if is_absolute(written) else None
        if path and is_file(path):
            message = f"the path {quoted(written)} is absolute, so it works only on this computer"
            self.report_once(path, Fault("absolute-path", message, _USE_RELATIVE, source))

    def report_once(self, path: Path, fault: Fault) -> None:
        if (fault.rule, path) not in self._reported:
            self._reported.add((fault.rule, path))
            self.faults.append(fault)

    def unknown_tile(
        self, tile_id: int, user: Callable[[], str], source: Source, object_id: int | None
    ) -> None:
        """Reports an id once for each file, at its first use there."""
        key = source.file, tile_id
        met = self._unknown.get(key)
        if source.line < met.source.line if met else len(self._unknown) <= _SEPARATE_UNKNOWN_IDS:
            message = f"{user()} has tile {tile_id}, which is in no tileset"
            help = "erase or replace it in Tiled, or add its tileset with Map > Add External Tileset"
            self._unknown[key] = Fault("unknown-tile", message, help, source, object_id)

    def all_faults(self) -> list[Fault]:
        unknown = sorted(self._unknown.values(), key=lambda fault: fault.source)
        if len(unknown) > _SEPARATE_UNKNOWN_IDS:
            unknown = [replace(unknown[0], message=f"{unknown[0].message}; nor are several other tiles")]
        return self.faults + unknown

    def image(self, node: Node) -> ImageRegion | None:
        """The whole image of a checked tileset, tile or image layer, if it has one that can be drawn."""
        written, source, key = node["image"], node.at("image"), node["transparentcolor"]
        file = node["embedded"]
        if file is None and written:
            file = self.locate(written, source, "image")
        if file is None:
            return None
        if file not in self._sizes:
            try:
                self._sizes[file] = (
                    image_size(file) if isinstance(file, Path) else self._embedded_size(file, source)
                )
            except MapError as error:
                self._sizes[file] = None
                self.faults += [replace(fault, source=source) for fault in error.faults]
        size = self._sizes[file]
        return ImageRegion(file, (0, 0, *size), parse_color(key) if key else None) if size else None

    def _embedded_size(self, content: bytes, source: Source) -> tuple[int, int] | None:
        """None once the limit on embedded images has been reported."""
        if self._embedded_pixels > limits.EMBEDDED_PIXELS:
            return None
        width, height = image_size(content)
        self._embedded_pixels += width * height
        if self._embedded_pixels > limits.EMBEDDED_PIXELS:
            message = f"the embedded images have over {limits.EMBEDDED_PIXELS:,} pixels in all"
            raise too_large(message, source, "scale them down, or save them as files")
        return width, height
