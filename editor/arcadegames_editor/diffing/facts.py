"""What a designer can set on a map, a layer, an object or a tile, whatever the file's format or encoding."""

import contextlib
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from arcadegames.levels.declare import Prop, props
from arcadegames.levels.own_art.facings import walk_tiles
from arcadegames.levels.own_art.replacements import PROPERTIES, replacement_files
from arcadegames.levels.timing import TIMING_PROPS
from arcadegames.levels.values import BadValueError, convert
from arcadegames.text import key
from arcadegames.tiled import (
    Color,
    Flip,
    ImageRegion,
    Layer,
    Map,
    MapError,
    MapObject,
    Null,
    Properties,
    Property,
    Shape,
    Tile,
    read_bytes,
    shared_image,
)

POSITION = "position"
TEXT_STYLE = (
    *("color", "font_family", "font_size", "bold", "italic", "kerning"),
    *("strike_out", "underline", "horizontal_align", "vertical_align", "wrap"),
)


class Fact(NamedTuple):
    """One setting or property."""

    name: str
    value: Any
    """As JSON would hold it. None if it is not set."""
    file: Path | None = None
    """Where it is written, if that may be another file than the map."""
    content: object = None
    """If the value only names a file or counts things, this is what it stands for, and is compared."""
    is_default: bool = False

    def matches(self, other: "Fact") -> bool:
        if self.content is None and other.content is None:
            return bool(self.value == other.value)
        return self.content == other.content


Facts = dict[str, Fact]


@dataclass(frozen=True, eq=False)
class Picture:
    """Part of an image. It equals another that has the same pixels, however they are stored."""

    region: ImageRegion

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Picture):
            return False
        (file, box, clear), (other_file, other_box, other_clear) = self.region, other.region
        if clear != other_clear or self.region.size != other.region.size:
            return False
        if box == other_box and _content(file) == _content(other_file):
            return True
        try:
            return (
                shared_image(file).crop(box).tobytes() == shared_image(other_file).crop(other_box).tobytes()
            )
        except MapError:
            return False


def differing(old: Facts, new: Facts) -> Iterator[tuple[Fact, Fact]]:
    for name, either in (old | new).items():
        if either.is_default and not (name in old and name in new):
            continue  # The class has changed, and its defaults with it.
        before, after = (facts.get(name, Fact(either.name, None)) for facts in (old, new))
        if not before.matches(after):
            yield before, after


def map_facts(map_: Map, kind: type[Any] | None) -> Facts:
    own = _settings(
        Fact("size", [map_.width, map_.height]),
        Fact("tile size", [map_.tile_width, map_.tile_height]),
        Fact("background", _plain(map_.background)),
        Fact("render order", map_.render_order),
    )
    game = {"game": Fact("game", kind.game)} if kind else {}
    files = {name: file_fact(name, path) for name, path, _ in replacement_files(map_)}
    replacing = set(map(key, PROPERTIES))
    others = {name: each for name, each in map_.properties.items() if key(name) not in replacing}
    return own | _properties(others, props(kind) if kind else ()) | files | game


def file_fact(name: str, file: Path) -> Fact:
    return Fact(name, file.name, None, _content(file))


def layer_facts(layer: Layer, map_: Map) -> Facts:
    """A layer's settings and properties, with those that it inherits from its groups."""
    inherited = {name: each for properties in layer.properties[::-1] for name, each in properties.items()}
    return _properties(inherited, TIMING_PROPS) | _settings(
        Fact("name", layer.name),
        Fact("offset", _rounded(*map_.tiled_position(layer.x, layer.y))),
        Fact("visible", layer.appearance.visible),
        Fact("opacity", round(layer.appearance.opacity, 3)),
        Fact("tint", _plain(layer.appearance.tint)),
        Fact("blend mode", layer.appearance.blend_mode),
        Fact("drawing order", getattr(layer.parsed, "draw_order", None)),
        Fact("repeat", [bool(layer.parsed.repeat_x), bool(layer.parsed.repeat_y)]),
        _pictures("image", [layer.image] if layer.image else []),
    )


def object_facts(obj: MapObject, kind: type[Any] | None) -> Facts:
    """`kind` is the object's declared class, if it is a piece. Its tile is compared separately."""
    shaped_in, points = obj.shape_source.file, getattr(obj.parsed, "points", None)
    has_size = points is None and obj.shape is not Shape.POINT
    own = _settings(
        Fact("class", kind.__name__ if kind else obj.class_name or None, obj.class_source.file),
        Fact("name", obj.name, obj.name_source.file),
        Fact(POSITION, _rounded(*obj.parsed.coordinates)),
        Fact("shape", obj.shape.value, shaped_in),
        Fact("size", _rounded(obj.width, obj.height) if has_size else None, shaped_in),
        Fact("rotation", _rounded(obj.rotation)[0] % 360, shaped_in),
        Fact("points", points and [_rounded(*point) for point in points], shaped_in),
        Fact("flip", " and ".join(str(each.name).lower() for each in Flip if each & obj.flip) or None),
        Fact("visible", obj.appearance.visible),
        Fact("opacity", round(obj.appearance.opacity, 3)),
    )
    if obj.shape is Shape.TEXT:
        style = (Fact(name.replace("_", " "), _plain(getattr(obj.parsed, name))) for name in TEXT_STYLE)
        own |= _settings(Fact("text", getattr(obj.parsed, "text", "")), *style)
    properties = {name: each for name, each in obj.properties.items() if kind or not each.from_tile}
    return own | _properties(properties, props(kind) if kind else TIMING_PROPS)


def tile_facts(tile: Tile) -> Facts:
    tileset, file = tile.tileset, tile.source.file
    alignment = "bottomleft" if tileset.alignment in (None, "unspecified") else tileset.alignment
    shapes = [_shape(each) for each in tile.shapes]
    return _properties({**tile.tileset_properties, **tile.properties}) | _settings(
        Fact("class", tile.class_name or None, file),
        _pictures("picture", [tile.regions[frame.tile_id] for frame in tile.frames]),
        Fact("frame times", [each.duration for each in tile.frames] if len(tile.frames) > 1 else None, file),
        _walks(tile),
        Fact("collision shapes", len(shapes), file, shapes),
        Fact("alignment", alignment, file),
        Fact("drawing offset", _rounded(*tileset.tile_offset or (0, 0)), file),
        Fact("render size", tileset.tile_render_size or "tile", file),
        Fact("fill mode", tileset.fill_mode or "stretch", file),
    )


def _walks(tile: Tile) -> Fact:
    """The other walks of the character that the tile shows, which no map need place."""
    walks = [walk for walk in walk_tiles(tile) if walk is not tile]
    content = [
        (
            {key(name): each.value for name, each in walk.properties.items()},
            [
                Picture(region)
                for region in (walk.image, *(walk.regions[f.tile_id] for f in walk.frames))
                if region
            ],
            [frame.duration for frame in walk.frames],
        )
        for walk in walks
    ]
    return Fact("walks", len(walks) or None, tile.source.file, content or None)


def _shape(obj: MapObject) -> object:
    settings = {name: _plain(each.value) for name, each in obj.properties.items()}
    return obj.shape, [_rounded(*point) for point in obj.outline], settings


def _settings(*facts: Fact) -> Facts:
    """Tiled's own settings, under keys with a dot, so that no custom property can have the same."""
    return {f".{fact.name}": fact for fact in facts}


def _properties(given: Properties, declared: Sequence[Prop] = ()) -> Facts:
    """Custom properties. Those that the game declares get the value that it would use, default included."""
    by_key = {key(prop.name): prop for prop in declared}
    facts = {name: Fact(prop.name, _plain(prop.default), is_default=True) for name, prop in by_key.items()}
    for name, each in given.items():
        prop = by_key.get(key(name))
        facts[key(name)] = _declared(each, prop) if prop else Fact(name, _plain(each.value), each.source.file)
    return facts


def _declared(given: Property, prop: Prop) -> Fact:
    value: object = given.value
    if prop.is_link:
        number = str(value or "").strip()
        linked = prop.links_to if prop in TIMING_PROPS else "object"
        return Fact(prop.name, f"{linked} {number}" if number.strip("0") else None, given.source.file)
    with contextlib.suppress(BadValueError):
        value = convert(value, prop, given.source)
    content = _content(value) if isinstance(value, Path) else None
    return Fact(prop.name, _plain(value), given.source.file, content)


def _pictures(name: str, regions: Sequence[ImageRegion]) -> Fact:
    if not regions:
        return Fact(name, None)
    file = regions[0].file if isinstance(regions[0].file, Path) else None
    return Fact(name, file.name if file else "embedded", file, list(map(Picture, regions)))


def _content(file: Path | bytes) -> bytes | None:
    try:
        return read_bytes(file) if isinstance(file, Path) else file
    except MapError:
        return None


def _rounded(*numbers: float) -> list[float]:
    """Tiled keeps six digits of a place when it saves XML."""
    return [_plain(float(f"{number:.6g}")) for number in numbers]


def _plain(value: object) -> Any:
    match value:
        case Color():
            alpha = "" if value.alpha == 255 else f"{value.alpha:02x}"
            return f"#{alpha}{value.red:02x}{value.green:02x}{value.blue:02x}"
        case Path():
            return value.name
        case Null():
            return "null"
        case float() if not math.isfinite(value):
            return str(value)
        case float():
            return int(value) if value.is_integer() and abs(value) < 1e15 else float(f"{value:.12g}")
        case Mapping():
            return {name: _plain(each) for name, each in value.items()}
        case list():
            return list(map(_plain, value))
    return value
