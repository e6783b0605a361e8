"""The files that a workspace is given, by their paths from its top."""

import posixpath
import re

from arcadegames.files import BUNDLED_MAPS
from arcadegames.levels.workspace import PROJECT, TOOLING

# The game takes its sounds and its actors' sprites from the package, so copies of them would do nothing.
# What is used comes before what uses it, so that stopping part of the way breaks nothing.
COPIED = (
    *("assets/tiles/**/*", "assets/backdrops/*/*"),
    *("maps/tilesets/**/*", "maps/templates/**/*", "maps/*/**/*", "maps/*"),
)


def shipped_files() -> dict[str, bytes]:
    root = BUNDLED_MAPS.parent
    return {
        path.relative_to(root).as_posix(): path.read_bytes()
        for pattern in COPIED
        for path in sorted(root.glob(pattern))
        if path.is_file() and path.suffix != ".tiled-session" and not path.name.startswith(".")
    }


def is_example(name: str) -> bool:
    return name.startswith("maps/") and name != PROJECT.as_posix() and name.split("/")[1] not in TOOLING


def files_named_by(name: str, content: bytes) -> set[str]:
    """The tilesets, templates and images that a shipped file names."""
    is_tiled_xml = name.endswith((".tmx", ".tsx", ".tx"))
    written = re.findall(rb' (?:source|template)="([^"]+)"', content) if is_tiled_xml else []
    return {posixpath.normpath(posixpath.join(posixpath.dirname(name), each.decode())) for each in written}
