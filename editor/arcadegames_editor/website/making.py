"""Putting a site together from the runtime, the game's assets and a pack."""

import html
import importlib.util
import io
import json
import string
from pathlib import Path

from PIL import Image

import arcadegames
from arcadegames.files import ASSETS, BUNDLED_MAPS, content_digest
from arcadegames.games import GAMES
from arcadegames.levels.assets import INTERFACE
from arcadegames.packs import Pack
from arcadegames.packs.identity import RANDOM_ENDING
from arcadegames.packs.zipping import zip_of
from arcadegames.tiled import is_zip, visible_files
from arcadegames_editor.console import UsageProblem

PAGE = "index.html"
BUILT_FROM = "built-from.txt"
HOW_TO_GET = (
    "run `make web` in the checkout, or pip install the arcadegames_web wheel that comes with this release"
)
COUNTED_BY_THE_BAR = "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json", "code.zip", "first.zip"

Site = dict[str, bytes]
"""Each file's content, by its path within the site."""


def code_digest() -> str:
    """Tells one state of the game's code from another. It is empty in a bundle, which has no sources."""
    sources = sorted(Path(arcadegames.__file__).parent.rglob("*.py"), key=Path.as_posix)
    return content_digest(b"".join(path.read_bytes() for path in sources)) if sources else ""


def find_runtime() -> Path:
    """The folder of the data-only package that `make web` builds. It holds the game's code, compiled."""
    spec = importlib.util.find_spec("arcadegames_web")
    if not (spec and spec.submodule_search_locations):
        raise UsageProblem(f"export needs the browser's runtime; {HOW_TO_GET}")
    runtime = Path(next(iter(spec.submodule_search_locations)))
    if code_digest() not in ("", (runtime / BUILT_FROM).read_text(encoding="utf-8")):
        raise UsageProblem(f"the browser's runtime is of another version of the game; {HOW_TO_GET}")
    return runtime


def make_site(runtime: Path, pack: Pack, cover: Image.Image, zipped: bytes | None) -> Site:
    """The page tells of `pack`. It plays `zipped`, or else the bundled games."""
    files = _files_in(runtime / "site")
    template = string.Template(files.pop(PAGE).decode())
    first, later = _game_data()
    later |= _files_in(runtime / "later")
    first["later.json"] = json.dumps({name: len(data) for name, data in later.items()}).encode()
    if zipped:
        name = pack.path.name if is_zip(pack.path) else "pack.zip"  # A zip's name may be the pack's title.
        first[f"pack/{name}"] = zipped
        notice = f"\n\n==== {pack.label} {_credit(pack)}\n\n{pack.license or 'It names no licence.'}\n"
        files["licenses.txt"] += notice.encode(errors="replace")
    jpeg = io.BytesIO()
    cover.convert("RGB").save(jpeg, "JPEG", quality=85)
    files |= {"cover.jpg": jpeg.getvalue(), "icon.png": INTERFACE.sprite("icon").read_bytes()}
    files |= {"first.zip": zip_of(first), **{f"later/{name}": data for name, data in later.items()}}
    # A new version has a new folder, so that no browser's cache can mix the two.
    folder = f"game-{content_digest(b''.join(files[name] for name in sorted(files)))}"
    words = {"title": pack.title, "credit": _credit(pack), "description": pack.description}
    page = template.substitute(
        {name: html.escape(text) for name, text in words.items()},
        folder=folder,
        saves=RANDOM_ENDING.sub("", pack.id),  # The same before and after `pack` gives it a lasting id.
        first_bytes=sum(len(files[name]) for name in COUNTED_BY_THE_BAR),
    )
    return {f"{folder}/{name}": data for name, data in files.items()} | {PAGE: page.encode(errors="replace")}


def _credit(pack: Pack) -> str:
    return f"by {pack.author}" if pack.author else ""


def _game_data() -> tuple[Site, Site]:
    """The bundled files, placed as in the wheel: the maps and the menu's art, and all that comes later."""
    wanted_first = {BUNDLED_MAPS, INTERFACE.sprites, INTERFACE.backdrop.parent}
    wanted_first |= {game.level.assets.sprite(name) for game in GAMES for name in ("card", "logo")}
    first: Site = {}
    later: Site = {}
    for folder in (BUNDLED_MAPS, *(ASSETS / name for name in ("backdrops", "sounds", "sprites", "tiles"))):
        for path in visible_files(folder)[0]:
            if path.suffix != ".tiled-session":  # It tells of this computer's folders.
                part = later if wanted_first.isdisjoint([path, *path.parents]) else first
                part[f"arcadegames/data/{path.relative_to(ASSETS.parent).as_posix()}"] = path.read_bytes()
    return first, later


def _files_in(folder: Path) -> Site:
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in visible_files(folder)[0]}
