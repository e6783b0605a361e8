"""Which pictures are on the graphics card."""

import itertools
from weakref import WeakKeyDictionary, WeakValueDictionary

import arcade

from arcadegames.ui.pictures import Picture

ATLAS_SIZE = (4096, 2048)
RECENT_PIXELS = 400_000


class Textures:
    """Arcade's atlas frees a texture once nothing refers to it, and quadruples when it is full of live ones.

    So pictures do not own their textures: one lasts while it is drawn, is recent, or a stage holds it.
    """

    def __init__(self, context: arcade.ArcadeContext) -> None:
        self.atlas = arcade.DefaultTextureAtlas(ATLAS_SIZE, ctx=context)
        self._alive: WeakValueDictionary[int, arcade.Texture] = WeakValueDictionary()
        self._recent: WeakKeyDictionary[Picture, arcade.Texture] = WeakKeyDictionary()
        self._recent_pixels = 0
        self._serial = itertools.count()

    def of(self, picture: Picture) -> arcade.Texture:
        texture = self._recent.get(picture)
        if texture is None:
            texture = self._alive.get(id(picture.image)) or self._made(picture)
            self._recent[picture] = texture
        return texture

    def _made(self, picture: Picture) -> arcade.Texture:
        self._recent_pixels += picture.image.width * picture.image.height
        if self._recent_pixels > RECENT_PIXELS:
            self._recent.clear()
            self._recent_pixels = 0
        # Naming it and giving it a hit box saves Arcade reading every pixel, twice.
        name, box = f"picture {next(self._serial)}", ((0, 0), (1, 0), (1, 1))
        texture = self._alive[id(picture.image)] = arcade.Texture(
            picture.image, hash=name, hit_box_points=box
        )
        self.atlas.add(texture)
        return texture
