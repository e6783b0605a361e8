"""The files that a workspace is given, by their paths from its top."""

import posixpath
import re
import zipfile
from collections.abc import Mapping
from pathlib import Path
from xml.etree import ElementTree

from arcadegames.files import BUNDLED_MAPS
from arcadegames.levels.workspace import PROJECT, TOOLING

# The game takes its sounds and its actors' sprites from the package, so copies of them would do nothing.
# What is used comes before what uses it, so that stopping part of the way breaks nothing.
COPIED = (
    *("assets/tiles/**/*", "assets/backdrops/*/*"),
    *("maps/tilesets/**/*", "maps/templates/**/*", "maps/*/**/*", "maps/*"),
)
FIRST_RELEASE = Path(__file__).with_name("first-release.zip")
"""Its `maps/`, since its `init` kept no record. Its pictures are today's: a shipped one never changes."""
GROWS_WITH_TILES = "firstgid", "tilecount", "columns", "version", "tiledversion"

Files = Mapping[str, bytes]


def shipped_files() -> dict[str, bytes]:
    root = BUNDLED_MAPS.parent
    return {
        path.relative_to(root).as_posix(): path.read_bytes()
        for pattern in COPIED
        for path in sorted(root.glob(pattern))
        if path.is_file() and path.suffix != ".tiled-session" and not path.name.startswith(".")
    }


def first_release_files() -> dict[str, bytes]:
    with zipfile.ZipFile(FIRST_RELEASE) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def is_example(name: str) -> bool:
    return name.startswith("maps/") and name != PROJECT.as_posix() and name.split("/")[1] not in TOOLING


def files_named_by(name: str, content: bytes) -> set[str]:
    """The tilesets, templates and images that a shipped file names."""
    is_tiled_xml = name.endswith((".tmx", ".tsx", ".tx"))
    written = re.findall(rb' (?:source|template)="([^"]+)"', content) if is_tiled_xml else []
    return {posixpath.normpath(posixpath.join(posixpath.dirname(name), each.decode())) for each in written}


def only_gains_tiles(old: bytes, new: bytes) -> bool:
    """Whether a tileset is as it was but for new tiles, so that each map that uses it plays as it did."""
    try:
        before, after = (ElementTree.fromstring(content) for content in (old, new))
    except ElementTree.ParseError:
        return False
    settings, parts = [], []
    for root in (before, after):
        settings.append({name: text for name, text in root.items() if name not in GROWS_WITH_TILES})
        parts.append({ElementTree.tostring(child).strip() for child in root})
    is_collection = before.tag == "tileset" and before.find("image") is None
    return is_collection and settings[0] == settings[1] and parts[0] <= parts[1]
