"""A map's art as stamps in drawing order, and as one picture."""

from collections.abc import Callable, Iterator

from PIL import Image

from ..geometry import Box, nearest
from ..model import Appearance, Flip, ImageRegion, Layer, Map, MapObject
from ..placement import Pose, cell_pose, object_pose
from .lettering import text_stamp
from .sprites import Sprites, Stamp, load, shaded

Skip = Callable[[MapObject], bool]


def paint(map: Map, skip: Skip = lambda _: False) -> Image.Image:
    """The art as tmxrasterizer draws it, without the background colour, shapes or skipped objects."""
    canvas = Image.new("RGBA", (map.width, map.height))
    sprites = Sprites(animated=False)
    for layer in map.layers:
        for each in layer_stamps(map, layer, skip, sprites):
            draw(canvas, each)
    return canvas


def stamp(obj: MapObject) -> Stamp | None:
    """A tile object's picture as placed and tinted, even if it or its layer is hidden."""
    return _object_stamp(obj, obj.appearance, Sprites(animated=True))


def tile_frames(obj: MapObject) -> Stamp | None:
    """A tile object's frames at the size of its tile, with their top left at (0, 0), even if it is hidden.

    They have the object's flips and opacity and its layer's tint, but not its scale or rotation.
    """
    if obj.tile is None:
        return None
    found = Sprites(animated=True).tile(obj.tile, Pose(0, 0, *obj.tile.size, 0, obj.flip), obj.appearance)
    return found.moved(-found.x, -found.y) if found else None


def draw(canvas: Image.Image, stamp: Stamp) -> None:
    """Put the stamp's first frame over the canvas."""
    image, box = stamp.frames[0], stamp.box
    canvas.paste(image if stamp.opaque else Image.alpha_composite(canvas.crop(box), image), box)


def layer_stamps(map: Map, layer: Layer, skip: Skip, sprites: Sprites) -> Iterator[Stamp]:
    """What the layer draws inside the map, back to front."""
    if not (layer.appearance.visible and layer.appearance.opacity):
        return
    stamps: Iterator[Stamp | None]
    if layer.image:
        stamps = _image_stamps(map, layer, layer.image)
    elif layer.objects:
        stamps = _object_stamps(map, layer, skip, sprites)
    else:
        stamps = _cell_stamps(map, layer, sprites)
    for each in filter(None, stamps):
        left, top, right, bottom = each.box
        if right > 0 and bottom > 0 and left < map.width and top < map.height:
            yield each


def _cell_stamps(map: Map, layer: Layer, sprites: Sprites) -> Iterator[Stamp]:
    across = -1 if map.render_order.startswith("left") else 1
    down = -1 if map.render_order.endswith("up") else 1
    origin, cell_size = (layer.x, layer.y), (map.tile_width, map.tile_height)
    at_origin = {
        gid: sprites.tile(tile, cell_pose(tile, Flip.of(gid), origin, cell_size), layer.appearance)
        for gid, tile in layer.tiles.items()
    }
    for row, start, gids in sorted(layer.rows(), key=lambda each: (each[0] * down, each[1] * across)):
        for index in range(len(gids))[::across]:
            if found := at_origin.get(gids[index]):
                yield found.moved((start + index) * map.tile_width, row * map.tile_height)


def _object_stamps(map: Map, layer: Layer, skip: Skip, sprites: Sprites) -> Iterator[Stamp | None]:
    within = 0, 0, map.width, map.height
    for obj in layer.objects:
        if (obj.tile or obj.text) and obj.appearance.visible and not skip(obj):
            appearance = obj.appearance._replace(opacity=obj.appearance.opacity * layer.appearance.opacity)
            if obj.text:
                yield text_stamp(obj, obj.text, appearance, within)
            else:
                yield _object_stamp(obj, appearance, sprites, within)


def _object_stamp(
    obj: MapObject, appearance: Appearance, sprites: Sprites, within: Box | None = None
) -> Stamp | None:
    if obj.tile is None:
        return None
    return sprites.tile(obj.tile, object_pose(obj), appearance, within)


def _image_stamps(map: Map, layer: Layer, region: ImageRegion) -> Iterator[Stamp]:
    image = load(region.file)
    if image is None:
        return
    image = shaded(image, region.transparent, layer.appearance)
    xs = _repeats(nearest(layer.x), image.width, map.width, layer.parsed.repeat_x)
    ys = _repeats(nearest(layer.y), image.height, map.height, layer.parsed.repeat_y)
    if len(xs) > 1:  # One strip for all rows, since a tiny image may repeat millions of times.
        strip = Image.new("RGBA", (map.width, image.height))
        for x in xs:
            strip.paste(image, (x, 0))
        image, xs = strip, range(1)
    opaque = image.getchannel("A").getextrema()[0] == 255
    for y in ys:
        yield Stamp(xs[0], y, (image,), opaque=opaque)


def _repeats(start: int, step: int, end: int, repeat: bool) -> range:
    """Where the copies of an image start, along one side of the map."""
    return range(-(-start % step), end, step) if repeat else range(start, start + 1)
