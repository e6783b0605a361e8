"""Where the bundled files and the player's are, how maps are found, and how a file is replaced safely."""

import contextlib
import errno
import hashlib
import os
import re
import secrets
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

import platformdirs

from arcadegames.tiled import disk_file, is_map, rule_maps, visible_files

_PACKAGE = Path(__file__).parent
_DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent  # A wheel, or a checkout.
BUNDLED_MAPS = _DATA / "maps"
ASSETS = _DATA / "assets"
BUSY_SECONDS = 2 if sys.platform == "win32" else 0
DRAFT_NAME = re.compile(r"\.[0-9a-f]{12}\.tmp")
ABANDONED_AFTER_SECONDS = 60
"""A younger draft may be one that another running copy is still writing."""

T = TypeVar("T")


def home_folders() -> tuple[Path, Path]:
    """The folder of the player's settings, and that of their progress, packs and replays."""
    if home := os.environ.get("ARCADEGAMES_HOME"):
        return Path(home).expanduser(), Path(home).expanduser()
    folders = platformdirs.PlatformDirs("arcadegames", appauthor=False)
    return folders.user_config_path, folders.user_data_path


def natural_order(path: Path) -> tuple[list[list[str | int]], str]:
    """Sorts level-2 before level-10."""
    parts = [re.split(r"(\d+)", part.casefold()) for part in path.parts]
    return [[int(run) if at % 2 else run for at, run in enumerate(part)] for part in parts], str(path)


def find_maps(folder: Path) -> list[Path]:
    """The maps in a folder or a zip at any depth, leaving out hidden ones and Automapping's rule maps.

    A folder that cannot be listed is among them, so that it is reported and its maps do not pass unseen.
    Raises MapError for a zip that is refused.
    """
    found, locked = visible_files(folder)
    maps = list(filter(is_map, found))
    return sorted({*maps, *locked} - set(rule_maps(maps)), key=natural_order)


def with_plain_line_ends(content: bytes) -> bytes:
    """Git may give a clone on Windows other line ends, which are no edit."""
    return content.replace(b"\r\n", b"\n")


def content_digest(content: bytes) -> str:
    """A short digest of a file, whatever its line ends. Workspaces and players' folders store these."""
    return hashlib.sha256(with_plain_line_ends(content)).hexdigest()[:16]


def write_atomically(path: Path, data: bytes, inputs: Iterable[Path] = ()) -> None:
    """Every file is written through here: whole or not at all, and never over one of the command's `inputs`.

    An `OSError` names `path`, whatever step failed.
    """
    refuse_inputs([path], inputs)
    try:
        if path.exists() and not path.is_file():  # A device or a pipe must not be replaced.
            path.write_bytes(data)
        else:
            _replace(Path(os.path.realpath(path)), data)  # Through any link, which stays.
    except OSError as error:
        # Only making a folder meets a file that exists.
        number = errno.ENOTDIR if isinstance(error, FileExistsError) else error.errno
        raise OSError(number, os.strerror(number) if number else str(error), str(path)) from error


def refuse_inputs(targets: Iterable[Path], inputs: Iterable[Path]) -> None:
    """Raises an `OSError` if writing any of these would replace an input. It can be asked before the work."""
    existing = {identity: target for target in targets if (identity := _identity(target))}
    for identity in map(_identity, map(disk_file, inputs) if existing else ()):
        if identity and identity in existing:
            reason = "this command reads that file, so it will not replace it"
            raise OSError(errno.EINVAL, reason, str(existing[identity]))


def when_free(act: Callable[[], T]) -> T:
    """Windows refuses to replace a file that any program is reading, and to open one being replaced."""
    deadline = time.monotonic() + BUSY_SECONDS
    while time.monotonic() < deadline:
        with contextlib.suppress(PermissionError):
            return act()
        time.sleep(0.002)
    return act()


def _replace(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    _clear_abandoned_drafts(path.parent)
    draft = path.with_name(f".{secrets.token_hex(6)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if sys.platform != "win32":  # There a read-only draft could not be removed again.
            with contextlib.suppress(OSError):  # There is no old file, or the disk keeps no permissions.
                draft.chmod(path.stat().st_mode)
        when_free(lambda: draft.replace(path))
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def _clear_abandoned_drafts(folder: Path) -> None:
    """Removes what writes left behind when their program was killed."""
    for draft in folder.glob(".*.tmp"):
        with contextlib.suppress(OSError):
            if (
                DRAFT_NAME.fullmatch(draft.name)
                and time.time() - draft.stat().st_mtime > ABANDONED_AFTER_SECONDS
            ):
                draft.unlink()


def _identity(path: Path) -> tuple[int, int] | None:
    """The same for every path to one file, through links or in another letter case."""
    try:
        status = path.resolve().stat()
    except (OSError, RuntimeError, ValueError):  # Missing, a loop of links, or no possible name.
        return None
    return status.st_dev, status.st_ino
