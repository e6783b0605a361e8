"""What one reading of a map has met so far: its files and its faults."""

from dataclasses import replace
from pathlib import Path

from .cache import version
from .faults import quoted
from .files import Finder, is_absolute, is_file, resolve
from .images import image_size
from .model import Fault, MapError, Source

_USE_RELATIVE = "keep the file in the project's folder, and name it by a relative path"


class Context:
    """A file is looked for once, so that one mistake gives one fault however often it is named."""

    def __init__(self, path: Path) -> None:
        self.files = {path: version(path)}
        self.faults: list[Fault] = []
        self.incomplete = False
        self._finder = Finder()
        self._found: dict[str, Path | None] = {}
        self._sizes: dict[Path, tuple[int, int] | None] = {}
        self._warned: set[tuple[str, Path]] = set()

    def depend_on(self, path: Path) -> None:
        self.files[path] = version(path)

    def locate(self, written: str, source: Source, what: str) -> Path | None:
        """The file that `source` names. One in the wrong letter case is reported, and still used."""
        path = resolve(written, source)
        if str(path) not in self._found:
            real, fault = self._finder.find(path, source, what)
            self._found[str(path)] = real
            self.depend_on(real or path)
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
            self.warn_once(path, Fault("absolute-path", message, _USE_RELATIVE, source))

    def warn_once(self, path: Path, fault: Fault) -> None:
        if (fault.rule, path) not in self._warned:
            self._warned.add((fault.rule, path))
            self.faults.append(fault)

    def image(self, written: str, source: Source) -> tuple[Path, tuple[int, int]] | None:
        """The file and size of an image that can be drawn."""
        path = self.locate(written, source, "image") if written else None
        if path is None:
            return None
        if path not in self._sizes:
            try:
                self._sizes[path] = image_size(path)
            except MapError as error:
                self._sizes[path] = None
                self.faults += [replace(fault, source=source) for fault in error.faults]
        size = self._sizes[path]
        return (path, size) if size else None
