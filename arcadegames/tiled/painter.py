"""A map's art as stamps in drawing order, and as one picture."""

from collections.abc import Callable, Iterator

from PIL import Image

from .model import Flip, ImageLayer, Layer, Look, Map, MapObject, ObjectLayer, Tile, TileLayer
from .sampling import Box, Pose, nearest
from .sprites import Sprites, Stamp, load, shaded

Skip = Callable[[MapObject], bool]


def paint(map: Map, skip: Skip = lambda _: False) -> Image.Image:
    """The art as tmxrasterizer draws it, without the background colour, shapes, text or skipped objects."""
    canvas = Image.new("RGBA", (map.width, map.height))
    sprites = Sprites(animated=False)
    for layer in map.layers:
        for each in layer_stamps(map, layer, skip, sprites):
            draw(canvas, each)
    return canvas


def stamp(obj: MapObject) -> Stamp | None:
    """A tile object's picture as placed and tinted, even if it or its layer is hidden."""
    return _object_stamp(obj, obj.look, Sprites(animated=True))


def draw(canvas: Image.Image, stamp: Stamp) -> None:
    """Put the stamp's first frame over the canvas."""
    image, box = stamp.frames[0], stamp.box
    canvas.paste(image if stamp.opaque else Image.alpha_composite(canvas.crop(box), image), box)


def layer_stamps(map: Map, layer: Layer, skip: Skip, sprites: Sprites) -> Iterator[Stamp]:
    """What the layer draws inside the map, back to front."""
    if not (layer.look.visible and layer.look.opacity):
        return
    stamps: Iterator[Stamp | None] = iter(())
    if isinstance(layer, TileLayer):
        stamps = _cell_stamps(map, layer, sprites)
    elif isinstance(layer, ImageLayer):
        stamps = _image_stamps(map, layer)
    elif isinstance(layer, ObjectLayer):
        stamps = _object_stamps(map, layer, skip, sprites)
    for each in filter(None, stamps):
        left, top, right, bottom = each.box
        if right > 0 and bottom > 0 and left < map.width and top < map.height:
            yield each


def _cell_stamps(map: Map, layer: TileLayer, sprites: Sprites) -> Iterator[Stamp]:
    across = -1 if map.render_order.startswith("left") else 1
    down = -1 if map.render_order.endswith("up") else 1
    at_origin = {
        gid: sprites.tile(tile, _cell_pose(map, layer, tile, Flip.of(gid)), layer.look)
        for gid, tile in layer.tiles.items()
    }
    for row, start, gids in sorted(layer.runs, key=lambda run: (run.row * down, run.column * across)):
        for index in range(len(gids))[::across]:
            if found := at_origin.get(gids[index]):
                yield found.moved((start + index) * map.tile_width, row * map.tile_height)


def _cell_pose(map: Map, layer: TileLayer, tile: Tile, flip: Flip) -> Pose:
    """A tile of any size stands on its cell's bottom left corner."""
    width, height = (map.tile_width, map.tile_height) if tile.style.fills_cell else tile.size
    across, down = tile.style.scale(tile.size, (width, height))
    x = layer.x + tile.style.offset[0] * across
    y = layer.y + tile.style.offset[1] * down + map.tile_height - height
    return Pose(x, y, width, height, 0, flip)


def _object_stamps(map: Map, layer: ObjectLayer, skip: Skip, sprites: Sprites) -> Iterator[Stamp | None]:
    for obj in layer.objects:
        if obj.tile and obj.look.visible and not skip(obj):
            look = obj.look._replace(opacity=obj.look.opacity * layer.look.opacity)
            yield _object_stamp(obj, look, sprites, (0, 0, map.width, map.height))


def _object_stamp(obj: MapObject, look: Look, sprites: Sprites, within: Box | None = None) -> Stamp | None:
    if obj.tile is None:
        return None
    return sprites.tile(
        obj.tile, Pose(*obj.outline[0], obj.width, obj.height, obj.rotation, obj.flip), look, within
    )


def _image_stamps(map: Map, layer: ImageLayer) -> Iterator[Stamp]:
    image = load(layer.picture.file)
    if image is None:
        return
    image = shaded(image, layer.picture.transparent, layer.look)
    xs = _repeats(nearest(layer.x), image.width, map.width, layer.repeat_x)
    ys = _repeats(nearest(layer.y), image.height, map.height, layer.repeat_y)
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
