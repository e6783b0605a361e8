"""A versioned JSON file of the player's, which is never half-written and never costs them the game."""

import itertools
import json
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

from arcadegames.files import when_free, write_atomically
from arcadegames.modes.documents import Document

VERSION = 1
LOCK_WAIT_SECONDS = 5


class StoredFile:
    """A document and its file. With no path, it lives in memory alone. Unknown keys are kept as they are."""

    def __init__(self, path: Path | None, notify: Callable[[str], None]) -> None:
        self.document: Document = {}
        self._path, self._notify = path, notify
        self._unsaved: list[Callable[[Document], None]] = []
        self._read()

    def change(self, edit: Callable[[Document], None]) -> None:
        """Edits the file as it is now, so that another running copy's changes are not lost."""
        edit(self.document)
        if (path := self._path) is None:
            return
        self._unsaved.append(edit)
        try:
            with FileLock(path.with_name(f".{path.stem}.lock"), timeout=LOCK_WAIT_SECONDS):
                self._save()
        except OSError as error:
            if len(self._unsaved) == 1:
                reason = error.strerror or "another copy of the game is holding it"
                self._notify(f"{path.name} cannot be saved ({reason}); changes last until you quit.")
        else:
            self._unsaved.clear()

    def _save(self) -> None:
        if self._read():
            for edit in self._unsaved:
                edit(self.document)
        if self._path:  # Reading may have shown that the file must be left alone.
            text = json.dumps(self.document | {"version": VERSION}, indent=2, ensure_ascii=False)
            write_atomically(self._path, f"{text}\n".encode(errors="backslashreplace"))

    def _read(self) -> bool:
        """Whether the document was replaced by the file's."""
        if (path := self._path) is None:
            return False
        try:
            document = _parsed(when_free(path.read_bytes))
        except (FileNotFoundError, NotADirectoryError):
            return False
        except OSError as error:
            return self._stop_saving(
                f"{path.name} cannot be read ({error.strerror}), so changes are not saved."
            )
        except json.JSONDecodeError as error:
            return self._set_aside(path, f"damaged at line {error.lineno}")
        except (ValueError, TypeError, OverflowError, RecursionError):
            return self._set_aside(path, "damaged")
        if float(document.get("version", VERSION)) > VERSION:
            return self._stop_saving(f"{path.name} is from a newer version, so it is left as it is.")
        self.document = document
        return True

    def _set_aside(self, path: Path, problem: str) -> bool:
        names = (path.with_suffix(f".damaged-{number}.json") for number in itertools.count(1))
        spare = next(name for name in names if not name.exists())
        try:
            path.rename(spare)
        except FileNotFoundError:  # Another copy got there first.
            return False
        except OSError:
            return self._stop_saving(
                f"{path.name} is {problem} and cannot be moved, so changes are not saved."
            )
        self._notify(f"{path.name} was {problem}, and has been set aside as {spare.name}.")
        return False

    def _stop_saving(self, reason: str) -> bool:
        self._notify(reason)
        self._path = None
        return False


def _parsed(data: bytes) -> Document:
    document = json.loads(data)  # Given bytes, it understands a BOM and UTF-16.
    if not isinstance(document, dict) or not float(document.get("version", VERSION)) >= 1:
        raise ValueError("it is not a document of ours")
    return document
