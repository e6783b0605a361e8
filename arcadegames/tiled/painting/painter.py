"""Paints a map's art: as stamps in drawing order, or as one picture."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace

from PIL import Image

from arcadegames.tiled.geometry import snapped
from arcadegames.tiled.model import Flip, ImageRegion, Layer, Map, MapObject
from arcadegames.tiled.painting.blending import blend_of
from arcadegames.tiled.painting.lettering import text_stamp
from arcadegames.tiled.painting.stamps import Stamp, is_opaque, shrunk
from arcadegames.tiled.painting.tiles import TilePainter, image_if_readable, shaded
from arcadegames.tiled.placement import Pose, cell_pose, object_pose

Skip = Callable[[MapObject], bool]
"""Says which objects are left out."""
OwnerOf = Callable[[Layer | MapObject], Hashable]
"""Gives the `owner` of an object's stamps, or of a tile or image layer's."""


def never(_: MapObject) -> bool:
    return False


def no_owner(_: Layer | MapObject) -> Hashable:
    return ()


def paint(map: Map, skip: Skip = never, size: tuple[int, int] | None = None) -> Image.Image:
    """The art as tmxrasterizer draws it, without the background colour, shapes or skipped objects."""
    painter = Painter(map, size, skip, animated=False)
    canvas = Image.new("RGBA", painter.size)
    for layer in map.layers:
        for each in painter.stamps(layer):
            each.draw_on(canvas)
    return canvas


def stamp(obj: MapObject) -> Stamp | None:
    """A tile object's picture as placed and tinted, even if it or its layer is hidden."""
    return TilePainter(animated=True).stamp(obj.tile, object_pose(obj), obj.appearance) if obj.tile else None


def tile_frames(obj: MapObject) -> Stamp | None:
    """A tile object's frames at the size of its tile, with their top left at (0, 0), even if it is hidden.

    They have the object's flips and opacity and its layer's tint, but not its scale or rotation.
    """
    if obj.tile is None:
        return None
    pose = Pose(0, 0, *obj.tile.size, 0, obj.flip)
    found = TilePainter(animated=True).stamp(obj.tile, pose, obj.appearance)
    return replace(found, x=0, y=0) if found else None


class Painter:
    """Turns a map's layers into stamps.

    For a `size` smaller than the map's, each stamp is shrunk alone: the whole map could take a gigabyte.
    """

    def __init__(
        self,
        map: Map,
        size: tuple[int, int] | None,
        skip: Skip,
        owner_of: OwnerOf = no_owner,
        *,
        animated: bool,
    ) -> None:
        self.size = size or (map.width, map.height)
        self._map, self._skip, self._owner_of = map, skip, owner_of
        self._tiles = TilePainter(animated=animated)

    def stamps(self, layer: Layer) -> Iterator[Stamp]:
        """What the layer draws inside the map, back to front."""
        if not (layer.appearance.visible and layer.appearance.opacity):
            return iter(())
        if layer.image:
            stamps = self._image_stamps(layer, layer.image)
        elif layer.objects:
            stamps = self._object_stamps(layer)
        else:
            stamps = self._cell_stamps(layer)
        if not layer.objects and (owner := self._owner_of(layer)):
            stamps = (replace(each, owner=owner) for each in stamps)
        scale = max(self.size) / max(self._map.width, self._map.height)
        return shrunk(filter(self._is_on_map, stamps), scale)

    def _is_on_map(self, stamp: Stamp) -> bool:
        left, top, right, bottom = stamp.box
        return right > 0 and bottom > 0 and left < self._map.width and top < self._map.height

    def _cell_stamps(self, layer: Layer) -> Iterator[Stamp]:
        across = -1 if self._map.render_order.startswith("left") else 1
        down = -1 if self._map.render_order.endswith("up") else 1
        cell_size = width, height = self._map.tile_width, self._map.tile_height
        in_first_cell = {}
        for gid, tile in layer.tiles.items():
            pose = cell_pose(tile, Flip.of(gid), (layer.x, layer.y), cell_size)
            in_first_cell[gid] = self._tiles.stamp(tile, pose, layer.appearance)
        for row, start, gids in sorted(layer.rows(), key=lambda each: (each[0] * down, each[1] * across)):
            for index in range(len(gids))[::across]:
                if found := in_first_cell.get(gids[index]):
                    yield found.moved((start + index) * width, row * height)

    def _object_stamps(self, layer: Layer) -> Iterator[Stamp]:
        within = 0, 0, self._map.width, self._map.height
        for obj in layer.objects:
            if not obj.appearance.visible or self._skip(obj):
                continue
            appearance = layer.appearance._replace(opacity=obj.appearance.opacity * layer.appearance.opacity)
            found = None
            if obj.text:
                found = text_stamp(obj, obj.text, appearance, within)
            elif obj.tile:
                found = self._tiles.stamp(obj.tile, object_pose(obj), appearance, within)
            if found:
                yield replace(found, owner=self._owner_of(obj))

    def _image_stamps(self, layer: Layer, region: ImageRegion) -> Iterator[Stamp]:
        image = image_if_readable(region.file)
        if image is None:
            return
        image = shaded(image, region.transparent, layer.appearance)
        xs = _repeats(snapped(layer.x), image.width, self._map.width, layer.parsed.repeat_x)
        ys = _repeats(snapped(layer.y), image.height, self._map.height, layer.parsed.repeat_y)
        if len(xs) > 1:  # One strip serves every row, since a tiny image may repeat millions of times.
            strip = Image.new("RGBA", (self._map.width, image.height))
            for x in xs:
                strip.paste(image, (x, 0))
            image, xs = strip, range(1)
        opaque = is_opaque(image)
        for y in ys:
            yield Stamp(xs[0], y, (image,), opaque=opaque, blend=blend_of(layer.appearance))


def _repeats(start: int, step: int, end: int, repeat: bool) -> range:
    """Where the copies of an image start, along one side of the map."""
    return range(-(-start % step), end, step) if repeat else range(start, start + 1)
