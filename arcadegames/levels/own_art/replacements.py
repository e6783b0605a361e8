"""The files that a map puts in place of its game's sprites and sounds.

They are the members of two class properties of the map, each named after the built-in file that it replaces.
"""

import contextlib
import math
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from arcadegames.engine.checks import BAD_REPLACEMENT
from arcadegames.engine.findings import Finding
from arcadegames.levels.assets import INTERFACE, Replacement
from arcadegames.levels.level import Level, find_property, finding_at
from arcadegames.levels.music import CURE, MusicError, read_tune
from arcadegames.levels.values import BadValueError, file_named, shown
from arcadegames.text import key, quoted, suggestion
from arcadegames.tiled import Map, MapError, Source, find_file, shared_image

PROPERTIES = OWN_SPRITES, OWN_SOUNDS = "own_sprites", "own_sounds"
MENU_PICTURES = ("card", "logo", "panel")
SHARED_SPRITES = ("badges", "bar", "buttons", "icons")
MENU_SOUNDS = ("move", "select", "back")


def replaceable(kind: type[Level], property_name: str) -> dict[str, Path]:
    """The built-in files that one of the two properties can replace, by name."""
    if property_name == OWN_SOUNDS:
        files = [file for file in INTERFACE.sounds.glob("*.wav") if file.stem not in MENU_SOUNDS]
        files += kind.assets.sounds.glob("*.wav")
    else:
        files = [file for file in kind.assets.sprites.glob("*.png") if file.stem not in MENU_PICTURES]
        files += [*INTERFACE.sprites.glob("particles/*.png"), *map(INTERFACE.sprite, SHARED_SPRITES)]
    return dict(sorted((file.stem, file) for file in files))


def _members(map_: Map, property_name: str) -> Iterator[tuple[str, object, Source]]:
    """The name, value and place of each member that is set."""
    given = find_property(map_.properties, property_name)
    if given and isinstance(given.value, dict):
        yield from ((name, value, given.source) for name, value in given.value.items() if value)


def replacement_files(map_: Map) -> Iterator[tuple[str, Path, Source]]:
    """Every file that the two properties name, usable or not, with the member and the place that name it."""
    for owner in PROPERTIES:
        for name, value, source in _members(map_, owner):
            with contextlib.suppress(BadValueError):
                if path := file_named(value, source):
                    yield f"{owner}.{name}", path, source


def read_replacements(map_: Map, kind: type[Level]) -> tuple[dict[Path, Replacement], list[Finding]]:
    """Each built-in file's replacement, and the mistakes. A faulty one is left out, so the level plays."""
    replacements, findings = {}, []
    for owner in PROPERTIES:
        given = find_property(map_.properties, owner)
        if given and given.value and not isinstance(given.value, dict):
            help_ = f"add it again with the type {class_name(kind, owner)}, and pick files for its members"
            message = f"{owner} is {shown(given.value)}, not a class value"
            findings.append(finding_at(map_, BAD_REPLACEMENT, message, help_, owner))
        for name, value, source in _members(map_, owner):
            try:
                built_in = _built_in(name, replaceable(kind, owner))
                file = _usable_file(value, source, owner)
                if built_in in map(kind.assets.sprite, kind.telling_sprites):
                    _check_is_cut(shared_image(file), shared_image(built_in))
                replacements[built_in] = Replacement(file)
            except BadValueError as error:
                message = f"{quoted(name)} in {owner} is {error.problem}"
                findings.append(finding_at(map_, BAD_REPLACEMENT, message, error.help, owner))
    return replacements, findings


def class_name(kind: type[Level], property_name: str) -> str:
    """The property's type in the Tiled project: the level's class, and then `Sprites` or `Sounds`."""
    return kind.__name__ + property_name.removeprefix("own_").title()


def is_cut_like(own: Image.Image, built_in: Image.Image) -> bool:
    """Whether a picture has the proportions of a whole sprite, and so is cut into the same cells."""
    return math.isclose(own.width / own.height, built_in.width / built_in.height, rel_tol=0.01)


def _check_is_cut(own: Image.Image, built_in: Image.Image) -> None:
    if not is_cut_like(own, built_in):
        help_ = f"draw them side by side, in a picture shaped like {built_in.width}×{built_in.height}"
        raise BadValueError("one picture for things that players must tell apart", help_)


def _built_in(name: str, files: dict[str, Path]) -> Path:
    for known, file in files.items():
        if key(known) == key(name):
            return file
    raise BadValueError("nothing that this game has", suggestion(name, files))


def _usable_file(value: object, source: Source, property_name: str) -> Path:
    path = file_named(value, source)
    if path is None:
        raise BadValueError("empty", "pick a file, or reset it")
    if fault := find_file(path, source, "file"):
        raise BadValueError(f"unusable: {fault.message}", fault.help)
    try:
        if property_name == OWN_SOUNDS:
            read_tune(path)
        else:
            shared_image(path)
    except MusicError as error:
        raise BadValueError(f"{quoted(path.name)}, which {error}", CURE) from None
    except MapError as error:
        raise BadValueError(f"unusable: {error}", error.faults[0].help) from None
    return path
