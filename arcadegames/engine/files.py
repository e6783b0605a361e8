"""Where the bundled files are, how maps are found, and how a file is replaced safely."""

import os
import re
import secrets
from pathlib import Path

from arcadegames.tiled import is_map, rule_maps

_PACKAGE = Path(__file__).parents[1]
_DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent  # A wheel, or a checkout.
BUNDLED_MAPS = _DATA / "maps"
ASSETS = _DATA / "assets"


def natural_order(path: Path) -> tuple[list[list[str | int]], str]:
    """Sorts level-2 before level-10."""
    parts = [re.split(r"(\d+)", part.casefold()) for part in path.parts]
    return [[int(run) if at % 2 else run for at, run in enumerate(part)] for part in parts], str(path)


def find_maps(folder: Path) -> list[Path]:
    """The maps at any depth, leaving out hidden files and folders, and Automapping's rule maps.

    A folder that cannot be listed is among them, so that it is reported and its maps do not pass unseen.
    """
    found: list[Path] = []
    locked: list[Path] = []
    for parent, folders, names in os.walk(folder, onerror=lambda error: locked.append(Path(error.filename))):
        folders[:] = [name for name in folders if not name.startswith(".")]
        found += (Path(parent, name) for name in names if not name.startswith("."))
    maps = list(filter(is_map, found))
    return sorted({*maps, *locked} - set(rule_maps(maps)), key=natural_order)


def write_atomically(path: Path, data: bytes) -> None:
    """Leaves the old file or the new one, whenever the program dies and however many copies run."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(6)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        error.filename = str(path)  # The draft's name would mean nothing to the user.
        raise
    finally:
        draft.unlink(missing_ok=True)
