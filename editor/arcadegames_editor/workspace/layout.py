"""What a workspace holds, how one is made, and how it is found again."""

import os
from pathlib import Path

from arcadegames.engine.files import BUNDLED_MAPS, write_atomically
from arcadegames_editor.console import UsageProblem

GITIGNORE = ".venv/\n*.tiled-session\n/previews/\n"

# The game takes its sounds and its actors' sprites from the package, so copies of them would do nothing.
COPIED = ("maps/**/*", "assets/tiles/**/*", "assets/backdrops/*/*")


def make_workspace(folder: Path) -> int:
    """Adds the files that are missing and counts them. If any other is in the way, writes nothing."""
    files = {folder / name: data for name, data in _contents().items()}
    if not os.path.lexists(folder / ".gitignore"):
        files[folder / ".gitignore"] = GITIGNORE.encode()
    missing = {path: data for path, data in files.items() if not _holds(path, data)}
    for path in missing:
        _refuse_to_replace(path, "name a new folder")
    for path, data in missing.items():
        create_file(path, data)
    return len(missing)


def create_file(path: Path, data: bytes) -> None:
    _refuse_to_replace(path, "choose another name")
    write_atomically(path, data)


def _contents() -> dict[Path, bytes]:
    root = BUNDLED_MAPS.parent
    return {
        path.relative_to(root): path.read_bytes()
        for pattern in COPIED
        for path in sorted(root.glob(pattern))
        if path.is_file() and path.suffix != ".tiled-session" and not path.name.startswith(".")
    }


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data


def _refuse_to_replace(path: Path, advice: str) -> None:
    if os.path.lexists(path):
        raise UsageProblem(f"{path} is already there, so nothing was written; {advice}")
    for parent in path.parents:
        if os.path.lexists(parent) and not parent.is_dir():
            raise UsageProblem(f"{parent} is not a folder, so nothing was written; {advice}")
